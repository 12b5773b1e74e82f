import { capitalised, GameHistory } from '@outflank/client';
import { uiOf } from '../game-types';
import { aligned } from '../screen';
import type { Session } from '../session';
import { formatGameList, visibleGames } from '../stored/find-game';
import type { PlayCommand } from './command';

const MAX_MOVES_LISTED = 60;
const MAX_GAMES_LISTED = 50;

export const show: PlayCommand = {
  name: 'show',
  alias: 's',
  summary: 'Shows the board, the scores and whose turn it is.',
  run: (session) => session.show(),
};

export const refresh: PlayCommand = {
  name: 'refresh',
  alias: 'r',
  summary: 'Reads the game again.',
  async run(session) {
    const game = session.requireGame();
    const { version } = game.state;
    await game.refresh();
    // Any new events were already shown as they arrived.
    if (game.state.version === version) session.show();
  },
};

function listed(moves: readonly string[]): string[] {
  const more = moves.length - MAX_MOVES_LISTED;
  return [...moves.slice(0, MAX_MOVES_LISTED), ...(more > 0 ? [`${more} more`] : [])];
}

/** Marks and lists the squares that can follow the start of a move. False if none can. */
export function showChoices(session: Session, start: string): boolean {
  const { legalMoves } = session.requireGame().state;
  const moves = (legalMoves ?? []).filter((move) => [' ', '-'].some((gap) => move.startsWith(start + gap)));
  const squares = [...new Set(moves.map((move) => move.slice(start.length + 1).split(/[ -]/)[0] ?? ''))];
  if (squares.length === 0) return false;
  session.show(squares);
  session.screen.print([`After ${start}, add one of: ${listed(squares).join(', ')}`]);
  return true;
}

export const target: PlayCommand = {
  name: 'target',
  alias: 'tg',
  summary: 'Marks the legal moves with *, and lists them.',
  details: ['To see how a longer move can go on, type its start alone, such as wall or a7.'],
  run(session) {
    const { legalMoves, canPass, gameType } = session.requireGame().state;
    if (legalMoves === null)
      throw new Error('The server lacks a plugin that these rules need, so it knows of no moves.');
    session.show(legalMoves);
    const { plain, actions } = uiOf(gameType).summarizeMoves?.(legalMoves) ?? { plain: legalMoves, actions: [] };
    const all = [...listed(plain), ...actions];
    session.screen.print([`Moves: ${[...all, ...(canPass ? ['pass'] : [])].join(', ') || 'none'}`]);
  },
};

export const history: PlayCommand = {
  name: 'history',
  summary: 'Lists the moves so far, a turn to a line.',
  run(session) {
    const { turns } = new GameHistory(session.requireGame().events);
    const rows = turns.map((moves, index) => [
      `${index + 1}.`,
      capitalised(moves[0]?.seat ?? ''),
      moves.map(({ move }) => move).join(', '),
    ]);
    session.screen.print(rows.length > 0 ? aligned(rows) : ['No move has been made.']);
  },
};

export const debug: PlayCommand = {
  name: 'debug',
  summary: "Prints the game's events and its state as JSON.",
  isDebug: true,
  run(session) {
    const { events, state, mySeats } = session.requireGame();
    session.screen.print([
      ...events.map(({ type, data }, index) => `${index + 1} ${type} ${JSON.stringify(data)}`),
      ...JSON.stringify({ mine: mySeats, state }, null, 2).split('\n'),
    ]);
  },
};

export const listGames: PlayCommand = {
  name: 'listgames',
  summary: 'Lists the newest games on the server.',
  isDebug: true,
  async run(session) {
    const { players } = await session.server();
    const games = await visibleGames(await players.clients(), { limit: MAX_GAMES_LISTED + 1 });
    session.screen.print(
      games.length === 0 ? ['There are no games.'] : formatGameList(games.slice(0, MAX_GAMES_LISTED)),
    );
    if (games.length > MAX_GAMES_LISTED) session.screen.info(`These are the newest ${MAX_GAMES_LISTED}.`);
  },
};
