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

export const target: PlayCommand = {
  name: 'target',
  alias: 'tg',
  summary: 'Marks the legal moves with *, and lists them.',
  run(session) {
    const { legalMoves, canPass } = session.requireGame().state;
    if (legalMoves === null) throw new Error('The server lacks a module of these rules, so it knows of no moves.');
    session.show(legalMoves);
    const more = legalMoves.length - MAX_MOVES_LISTED;
    const listed = [...legalMoves.slice(0, MAX_MOVES_LISTED), ...(more > 0 ? [`${more} more`] : [])];
    session.screen.print([`Moves: ${[...listed, ...(canPass ? ['pass'] : [])].join(', ') || 'none'}`]);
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
