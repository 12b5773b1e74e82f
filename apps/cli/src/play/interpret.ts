import { OutflankError } from '@outflank/client';
import { InvalidFile } from '../definitions/report';
import { messageOf } from '../failure';
import { commandsOf, findCommand, requireCommand } from './commands';
import { usageOf } from './commands/command';
import { completeMove, hint, pass, play } from './commands/moves';
import { show, target } from './commands/show';
import { faceOf } from './game-types';
import type { Session } from './session';
import { LocalTable } from './tables/local-table';
import { Call, splitWords } from './words';

/** A script cannot see the screen, so these act on the game as it is, and not as it was last heard of. */
const ON_LATEST = [play, pass, hint, show, target];

/** Carries out one line. A failure becomes one line on the screen, and the session goes on. */
export async function interpret(session: Session, line: string): Promise<void> {
  const { signal } = (session.interruption = new AbortController());
  try {
    if (!session.mode) await obey(session, splitWords(line));
    else if (!session.mode.take(line)) session.mode = undefined;
  } catch (error) {
    if (signal.aborted) session.screen.warn('Interrupted. `refresh` shows whether anything was played.');
    else session.screen.error(explanationOf(error));
    if (session.surroundings.flags.debug && error instanceof TypeError)
      session.screen.say(error.stack?.split('\n') ?? []);
  }
}

async function obey(session: Session, words: readonly string[]): Promise<void> {
  const [first] = words;
  if (first === undefined) return;
  const { table, surroundings } = session;
  const isMove = !findCommand(first) && table && faceOf(table.state.gameType).beginsMove(first, table.state);
  const command = isMove ? play : requireCommand(session, first);
  const call = new Call(command.name, words.slice(isMove ? 0 : 1), command.flags ?? {});
  const [fewest, most] = command.words ?? [0, 0];
  if (call.words.length < fewest || call.words.length > most)
    throw new Error(`Write it as: ${usageOf(command)}. \`help ${command.name}\` says more.`);

  if (!surroundings.interactive && ON_LATEST.includes(command)) await table?.refresh();
  await command.run(session, call);
  // At a terminal, a server's bot answers in its own time, as any opponent does.
  if (!session.isOver && (session.table instanceof LocalTable || !surroundings.interactive))
    await session.table?.letBotsMove(session.interruption.signal);
}

function explanationOf(error: unknown): string {
  if (error instanceof InvalidFile) return `${error.lines[0] ?? error.detail} (\`outflank variant check\` says more.)`;
  if (!(error instanceof OutflankError)) return messageOf(error);
  if (error.code === 'unreachable') return `${error.detail} Check that the server is running, and then try again.`;
  if (error.code === 'unexpected-answer') return `${error.detail} Check --url or OUTFLANK_URL.`;
  return error.status === 401 ? 'The server no longer knows your player, who may have been erased.' : error.detail;
}

/** The words that could follow these. */
export function completions(session: Session, [first, ...rest]: readonly string[]): readonly string[] {
  if (session.mode) return [];
  if (first === undefined) return [...commandsOf(session).map(({ name }) => name), ...completeMove(session, [])];
  const command = findCommand(first);
  if (!command) return completeMove(session, [first, ...rest]);
  const flags = command.flags ?? {};
  const wantsValue = Object.entries(flags).some(([name, { value }]) => value && rest.at(-1) === `--${name}`);
  const offersFlags = !wantsValue && rest.length >= (command.words?.[0] ?? 0);
  return [
    ...(command.complete?.(session, rest) ?? []),
    ...Object.keys(offersFlags ? flags : {}).map((name) => `--${name}`),
  ];
}
