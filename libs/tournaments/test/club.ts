import { OutflankClient, type Tournament, type TournamentGame } from '@outflank/client';
import { ADMIN_TOKEN, type TestNode } from '../../../test/server';

export const clientOf = ({ url }: TestNode, token?: string) => new OutflankClient({ url, token, retry: { forMs: 0 } });

export const lastGames = ({ rounds }: Tournament): TournamentGame[] => rounds.at(-1).games;

export const pointsOf = ({ standings }: Tournament) =>
  Object.fromEntries(standings.map(({ player, points }) => [player.id, points]));

/** A tournament that the admin organises, with these players or so many new ones. */
export async function newTournament(node: TestNode, field: number | { id: string; token: string }[], body = {}) {
  const admin = clientOf(node, ADMIN_TOKEN).tournaments;
  const { id } = await admin.create({ name: 'Club evening', variant: 'standard', system: 'swiss', ...body });
  const players = typeof field === 'number' ? [] : field;
  while (typeof field === 'number' && players.length < field) players.push(await node.player(`P${players.length}`));
  for (const { token } of players) await node.post(`/v1/tournaments/${id}/entries`, token);

  const playerIn = ({ seats }: TournamentGame, seat: string) => players.find((each) => each.id === seats[seat]);
  const send = (game: TournamentGame, seat: string, action: string) =>
    node.post(`/v1/games/${game.gameId}/${action}`, playerIn(game, seat).token, {});
  const start = async (game: TournamentGame) => {
    let state;
    for (const seat of Object.keys(game.seats)) ({ state } = await send(game, seat, 'join'));
    return state;
  };
  return {
    id,
    admin,
    players,
    playerIn,
    send,
    start,
    read: (on = node) => clientOf(on).tournaments.get(id),
    pair: async () => lastGames(await admin.pair(id)),
    /** Plays these moves, or else the second seat resigns. */
    async finish(game: TournamentGame, moves?: readonly string[]) {
      const state = await start(game);
      const seats = Object.fromEntries(Object.keys(game.seats).map((seat) => [seat, playerIn(game, seat)]));
      await (moves ? node.play(state, seats, moves) : send(game, Object.keys(seats)[1], 'resign'));
    },
    /** The stream as the log has it, which reading the tournament would bring up to date. */
    async events() {
      return (await node.get(`/v1/events?limit=1000&stream=tournament/${id}`, ADMIN_TOKEN)).events;
    },
  };
}
