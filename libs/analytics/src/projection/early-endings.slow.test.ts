import { setTimeout as sleep } from 'node:timers/promises';
import { Projections } from '@outflank/event-store';
import { twoPlayers } from '../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

it('counts claims and awards but not aborted games, and takes no time given back for a move', async () => {
  const seats = await twoPlayers(server);
  const rules = { clock: { initialSeconds: 600 } };
  const [claimed, awarded] = [await server.game(seats, { listed: false }), await server.game(seats, { rules })];
  const aborted = await server.game(seats, { rules, firstMoveSeconds: 1 });
  await server.close();
  await sleep(300);
  const node = await server.startNode({ games: { claimMs: 0 } });
  for (const game of [claimed, awarded]) await node.play(game, seats, ['f5']);
  await node.post(`/v1/games/${claimed.id}/claim`, seats.black.token);
  await node.post(`/v1/games/${awarded.id}/award`, ADMIN_TOKEN, { seat: 'white' });
  while (!(await node.get(`/v1/games/${aborted.id}`)).result) await sleep(50);
  await node.app.get(Projections).catchUp('analytics');

  const { rows } = await node.database.pool.query(`
    SELECT end_reason, winner, counted, voided, ARRAY(SELECT move FROM analytics.moves WHERE game_id = id) AS moves
    FROM analytics.games ORDER BY created_sequence`);
  expect(rows.map(Object.values)).toEqual([
    ['claimed', 'black', true, false, ['f5']],
    ['awarded', 'white', true, false, ['f5']],
    ['aborted', null, false, false, []],
  ]);
  expect((await node.get(`/v1/games/${awarded.id}/events`)).events.map(({ type }) => type)).toContain('TimeGivenBack');
  expect(await node.get('/v1/analytics/explorer', ADMIN_TOKEN)).toMatchObject({
    games: 2,
    moves: [{ move: 'f5', wins: { black: 1, white: 1 } }],
  });
});
