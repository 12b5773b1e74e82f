import { once } from 'node:events';
import { join } from 'node:path';
import type { Workspace } from './workspace';

const configOf = (workspace: Workspace) => ({ XDG_CONFIG_HOME: join(workspace.folder, 'config') });

/** Runs `outflank play` on these lines, to their end. */
export const script = (workspace: Workspace, lines: string[], flags: string[] = [], env = {}) =>
  workspace.pipe(lines.join('\n'), ['play', ...flags], { ...configOf(workspace), ...env });

/** A running `outflank play`, to type into. */
export function openTerminal(workspace: Workspace, flags: string[] = [], env = {}) {
  const running = workspace.start(['play', ...flags], { ...configOf(workspace), ...env });
  const { child } = running;
  let unread = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => child.emit('wrote', (unread += text)));

  /** Waits for this text, and gives all that came since the last wait. */
  async function sees(text: string): Promise<string> {
    while (!unread.includes(text)) {
      const signal = AbortSignal.timeout(50_000);
      await once(child, 'wrote', { signal }).catch(() => {
        throw new Error(`The terminal never showed "${text}", only: ${unread}`);
      });
    }
    const seen = unread.slice(0, unread.indexOf(text) + text.length);
    unread = unread.slice(seen.length);
    return seen;
  }
  return { ...running, sees, type: (line: string) => void child.stdin.write(`${line}\n`) };
}

export function expectInOrder(text: string, parts: string[]): void {
  let rest = text;
  for (const part of parts) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}
