import { setTimeout as sleep } from 'node:timers/promises';
import { ArrangedGames } from '@outflank/games';
import { clientOf, lastGames, newTournament } from '../../../../libs/tournaments/test/club';
import { race, stateWhen, until } from '../../../../test/games';
import { playerWithLogin } from '../../../../test/logins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';
import { RATE_LIMITS, RATES } from '../rate-limits/rates';

let server, nodes;
beforeAll(async () => {
  server = await startTestServer();
  nodes = [server, await server.startNode()];
});
afterAll(() => server.stop());

const countOf = async (club, wanted) => (await club.events()).filter(({ type }) => type === wanted).length;
const gamesOf = async ({ id }) =>
  (await server.database.pool.query(`SELECT FROM events WHERE data #>> '{tags,tournament}' = $1`, [id])).rowCount;

it('makes one round when two nodes pair at once', async () => {
  const club = await newTournament(server, 6);
  const pairOn = (node) => () => node.call('POST', `/v1/tournaments/${club.id}/rounds`, { token: ADMIN_TOKEN });
  const answers = (await race(nodes, nodes.map(pairOn))).sort((one, other) => one.status - other.status);
  expect(answers).toMatchObject([{ status: 201 }, problem(409, 'round-not-finished')]);
  expect([await countOf(club, 'RoundPaired'), await gamesOf(club)]).toEqual([1, 3]);
});

it('takes forty entries at once on two nodes', async () => {
  const club = await newTournament(server, 0);
  const players = await Promise.all(Array.from({ length: 40 }, () => server.player()));
  await Promise.all(players.map(({ token }, index) => clientOf(nodes[index % 2], token).tournaments.enter(club.id)));
  expect((await club.read()).players).toBe(40);
});

it('creates, unasked, the games of a node that died after storing their round', async () => {
  const doomed = await server.startNode();
  jest.spyOn(doomed.app.get(ArrangedGames), 'create').mockRejectedValue(new Error('The node dies here.'));
  const club = await newTournament(server, 4);
  await doomed.call('POST', `/v1/tournaments/${club.id}/rounds`, { token: ADMIN_TOKEN });
  await doomed.close();
  await until(async () => (await gamesOf(club)) === 2);
  expect(await countOf(club, 'RoundPaired')).toBe(1);
});

it.each([
  ['a withdrawal', (club, { seats }) => ['DELETE', `${club.id}/entries/${seats.black}`]],
  ['a result', (club, { gameId }) => ['PUT', `${club.id}/games/${gameId}/result`, { outcome: 'draw' }]],
  ['the end', (club) => ['POST', `${club.id}/end`]],
])('calls off, unasked, the waiting game of a node that died after storing %s', async (_, requestOf) => {
  const doomed = await server.startNode();
  jest.spyOn(doomed.app.get(ArrangedGames), 'callOff').mockRejectedValue(new Error('The node dies here.'));
  const club = await newTournament(server, 4);
  const [game] = await club.pair();
  const [method, path, body] = requestOf(club, game);
  await doomed.call(method, `/v1/tournaments/${path}`, { token: ADMIN_TOKEN, body });
  await doomed.close();
  expect((await stateWhen(server, { id: game.gameId })).result.reason).toBe('called-off');
});

it("counts each game of a round against its organiser's rate", async () => {
  const rates = { ...RATES, 'paired-games': { ...RATES['paired-games'], burst: 4, perMinute: 0.01 } };
  const limited = await startTestServer({ rateLimits: { ...RATE_LIMITS, rates } });
  try {
    const organiser = clientOf(limited, (await playerWithLogin(limited)).token).tournaments;
    const { id } = await organiser.create({ name: 'Many', variant: 'standard', system: 'swiss' });
    for (let count = 0; count < 8; count++)
      await clientOf(limited, (await limited.player()).token).tournaments.enter(id);
    await organiser.pair(id);
    await expect(organiser.pair(id)).rejects.toMatchObject({ status: 429, code: 'rate-limited' });
  } finally {
    await limited.stop();
  }
});

it('gives one outcome when a forfeit races the last Join', async () => {
  const club = await newTournament(server, 2);
  const [game] = await club.pair();
  await club.send(game, 'black', 'join');
  const result = `/v1/tournaments/${club.id}/games/${game.gameId}/result`;
  const [forfeit, join] = await race(nodes, [
    () => nodes[0].call('PUT', result, { token: ADMIN_TOKEN, body: { outcome: 'forfeit' } }),
    () => nodes[1].call('POST', `/v1/games/${game.gameId}/join`, club.playerIn(game, 'white')),
  ]);
  const [{ status, result: given }] = lastGames(await club.read());
  expect([
    [200, 422, 'ended', 1],
    [422, 200, 'playing', undefined],
  ]).toContainEqual([forfeit.status, join.status, status, given?.points.black]);
});

it('forfeits each no-show once, unasked, and ends by itself', async () => {
  const club = await newTournament(server, 4, { noShowSeconds: 2, rounds: 1 });
  const { rounds } = await club.admin.pair(club.id);
  const [{ games, pairedAt, noShowAt }] = rounds;
  expect(Date.parse(noShowAt) - Date.parse(pairedAt)).toBeGreaterThanOrEqual(2000);
  await club.send(games[0], 'white', 'join');
  await until(() => countOf(club, 'TournamentEnded'));
  expect(await countOf(club, 'ResultRecorded')).toBe(2);
  expect(lastGames(await club.read())).toMatchObject([
    { seated: ['white'], result: { by: 'forfeit', points: { black: 0, white: 1 } } },
    { seated: [], result: { by: 'forfeit', points: { black: 0, white: 0 } } },
  ]);
  await expect(club.send(games[0], 'black', 'join')).rejects.toThrow('game-over');
});

it('forfeits a missed first move', async () => {
  const rules = { clock: { initialSeconds: 600 } };
  const club = await newTournament(server, 2, { rules, firstMoveSeconds: 1 });
  await stateWhen(server, await club.start((await club.pair())[0]));
  expect(lastGames(await club.read())[0].result).toMatchObject({ by: 'forfeit', points: { black: 0, white: 1 } });
});

it('does not count an outage against a player who has yet to come', async () => {
  const alone = await startTestServer();
  try {
    const club = await newTournament(alone, 2, { noShowSeconds: 4 });
    const [before] = (await club.admin.pair(club.id)).rounds;
    await alone.close();
    await sleep(4000);
    const [after] = (await club.read(await alone.startNode())).rounds;
    expect(after.games[0].status).toBe('waiting');
    expect(Date.parse(after.noShowAt) - Date.parse(before.noShowAt)).toBeGreaterThan(3500);
  } finally {
    await alone.stop();
  }
});
