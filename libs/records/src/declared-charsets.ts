import { asLatin1, type CharsetMarks, type TextSource } from './game-file';
import { LIMITS } from './limits';

/** A stretch of a file that has one encoding. */
export interface Part extends TextSource {
  readonly declared?: string;
  /** Where it starts. Null for a whole file. */
  readonly line: number | null;
}

/** No game that is within its limit has more. */
const MAX_GAME_BYTES = 4 * LIMITS.gameCharacters;
const UTF8_MARK = '\xef\xbb\xbf';

/** Each game by itself if games can declare a charset, since a collection is often files joined end to end. */
export function* partsOf(file: TextSource, marks: CharsetMarks | undefined): Iterable<Part> {
  const [first = new Uint8Array()] = marks ? file.chunks() : [];
  // No start is found in UTF-16, which must not be cut.
  if (!marks?.gameStart.test(asLatin1(first))) {
    yield { chunks: () => file.chunks(), line: null };
    return;
  }
  let line = 1;
  for (const game of gamesOf(file, new RegExp(marks.gameStart, `${marks.gameStart.flags}g`))) {
    yield { chunks: () => [Buffer.from(game, 'latin1')], declared: marks.declaration.exec(game)?.[1]?.trim(), line };
    line += game.match(/\r\n?|\n/g)?.length ?? 0;
  }
}

/** A title stays with the first game. */
function* gamesOf(file: TextSource, starts: RegExp): Iterable<string> {
  let held = '';
  for (const chunk of file.chunks()) {
    held += asLatin1(chunk);
    let from = 0;
    for (const { index } of [...held.matchAll(starts)].slice(1)) {
      const to = held.endsWith(UTF8_MARK, index) ? index - UTF8_MARK.length : index;
      yield held.slice(from, to);
      from = to;
    }
    held = held.slice(from);
    if (held.length <= MAX_GAME_BYTES) continue;
    yield held;
    held = '';
  }
  yield held;
}
