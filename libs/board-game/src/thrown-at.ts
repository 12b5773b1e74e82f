const FRAME = /^\s+at (?:.* \()?(.+):(\d+):\d+\)?$/;
/** Where a game's functions are called. The frames from there on are the caller's, and not the game's. */
const CALLER = /board-game[/\\]src[/\\](?:checked-game|contracts)\.[jt]s$/;
const LIBRARY = /libs[/\\](?:board-game|coordinates|rules)[/\\]src[/\\]|^node:/;

/** The line of a game's own code that threw, as `pawns.mjs, line 12`. Players may see it, so it has no folder. */
export function thrownAt(error: unknown): string | null {
  const stack = typeof error === 'object' && error !== null && 'stack' in error ? String(error.stack) : '';
  for (const frame of stack.split('\n')) {
    const [, file, line] = FRAME.exec(frame) ?? [];
    if (file === undefined || line === undefined) continue;
    if (CALLER.test(file)) return null;
    if (!LIBRARY.test(file)) return `${file.replace(/.*[/\\]/, '')}, line ${line}`;
  }
  return null;
}
