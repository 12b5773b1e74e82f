import { OutflankError } from '@outflank/client';
import { InvalidFile } from '../definitions/report';
import { messageOf } from '../failure';
import { commandsOf, findCommand, requireCommand } from './commands';
import { usageOf } from './commands/command';
import { draw } from './commands/draw';
import { completeMove, hint, pass, play } from './commands/moves';
import { history, show, target } from './commands/show';
import { uiOf } from './game-types';
import type { Session } from './session';
import { MemoryGame } from './games/memory-game';
import type { OpenGame } from './games/open-game';
import { ParsedArgs, splitWords } from './words';

/** A script cannot see the screen, so these commands refresh the game before they run. */
const REFRESH_FIRST = [play, pass, hint, show, target, history];

/** Runs one line. A failure prints one line, and the session goes on. */
export async function runLine(session: Session, line: string): Promise<void> {
  const { signal } = (session.interruption = new AbortController());
  try {
    if (!session.mode) await runCommand(session, splitWords(line));
    else if (!session.mode.handle(line)) session.mode = undefined;
  } catch (error) {
    if (signal.aborted) session.screen.warn('Interrupted. `refresh` shows whether anything was played.');
    else session.screen.error(explanationOf(error));
    if (session.context.flags.debug && error instanceof TypeError) session.screen.print(error.stack?.split('\n') ?? []);
  }
}

async function runCommand(session: Session, words: readonly string[]): Promise<void> {
  const [first] = words;
  if (first === undefined) return;
  const { current, context } = session;
  const isMove = current && meansMove(current, words);
  const command = isMove ? play : requireCommand(session, first);
  const args = new ParsedArgs(command.name, words.slice(isMove ? 0 : 1), command.flags ?? {});
  const [fewest, most] = command.words ?? [0, 0];
  if (args.words.length < fewest || args.words.length > most)
    throw new Error(`Write it as: ${usageOf(command)}. \`help ${command.name}\` says more.`);

  if (!context.interactive && REFRESH_FIRST.includes(command)) await current?.refresh();
  if (command !== play && first.length > 1 && completeMove(session, []).includes(first.toLowerCase()))
    session.screen.warn(`${first} is the command. For the move of that name, type: play ${words.join(' ')}`);
  await command.run(session, args);
  // An interactive session does not wait for a server's bot: its move arrives like any opponent's.
  if (!session.isFinished && (session.current instanceof MemoryGame || !context.interactive))
    await session.current?.waitForBots(session.interruption.signal);
}

/**
 * A verb that is also a command's name means the move only when squares follow it. A letter does if it is legal, and so
 * does `draw`, which would otherwise offer the game away.
 */
function meansMove({ state, dataRules }: OpenGame, words: readonly string[]): boolean {
  const [first = '', second] = words;
  const beginsMove = (word: string): boolean => uiOf(state.gameType).beginsMove(word, state, dataRules.verbs);
  if (!findCommand(first)) return beginsMove(first);
  const isLegal = state.legalMoves?.includes(words.join(' ').toLowerCase()) === true;
  if (first.length === 1 || (isLegal && findCommand(first) === draw)) return isLegal;
  return findCommand(first) !== play && beginsMove(first) && second !== undefined && beginsMove(second);
}

function explanationOf(error: unknown): string {
  if (error instanceof InvalidFile) return `${error.lines[0] ?? error.detail} (\`outflank variant check\` says more.)`;
  if (!(error instanceof OutflankError)) return messageOf(error);
  if (error.code === 'unreachable') return `${error.detail} Check that the server is running, and then try again.`;
  if (error.code === 'unexpected-answer') return `${error.detail} Check --url or OUTFLANK_URL.`;
  if (error.code === 'login-required')
    return "Rated games are for players with a login. Make one on the server's web pages, and start `outflank play --username NAME`.";
  if (error.status !== 401) return error.detail;
  return 'The server no longer knows your token: its session was ended, or its player erased. Start again with --username, or a new --token.';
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
    ...(command === play ? [] : completeMove(session, [first, ...rest])),
    ...Object.keys(offersFlags ? flags : {}).map((name) => `--${name}`),
  ];
}
