import { clientOf } from './client';
import { Workspace } from './workspace';

const workspace = new Workspace({ OUTFLANK_RATE_LIMIT: 'off' });
afterAll(() => workspace.remove());

const [TABLES, KILLS, MOVES_BETWEEN_KILLS] = [16, 3, 300];

it('loses no acknowledged move to kill -9 under load, and starts again with no repair', async () => {
  const acknowledged = new Map();
  let server = await workspace.serve();
  const { token } = await clientOf(server.url).post('/players', null, { name: 'Load' });
  const tables = Array.from({ length: TABLES }, (_, number) => ({ number, commands: 0, state: null }));

  /** A command that the kill cut off is sent again under the same key, stored or not. */
  async function step(table, api) {
    const { state, number } = table;
    const key = `${number}-${table.commands}`;
    const [path, body] =
      !state || state.status === 'ended'
        ? ['/games', { seat: 'black' }]
        : state.status === 'waiting'
          ? [`/games/${state.id}/join`, {}]
          : state.canPass
            ? [`/games/${state.id}/pass`, {}]
            : [`/games/${state.id}/play`, { move: state.legalMoves[number % state.legalMoves.length] }];
    const answer = await api.post(path, token, body, key);
    acknowledged.set(answer.state.id, [...(acknowledged.get(answer.state.id) ?? []), ...answer.events]);
    Object.assign(table, { state: answer.state, commands: table.commands + 1 });
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const api = clientOf(server.url);
    let answered = 0;
    const play = async (table) => {
      for (;;) {
        await step(table, api);
        if (++answered === MOVES_BETWEEN_KILLS) server.child.kill('SIGKILL');
      }
    };
    const stops = await Promise.all(tables.map((table) => play(table).catch((error) => error)));
    expect(stops.filter((error) => error.status)).toEqual([]);
    expect(answered).toBeGreaterThanOrEqual(MOVES_BETWEEN_KILLS);
    await server.ended;
    server = await workspace.serve();
  }

  const api = clientOf(server.url);
  await Promise.all(tables.map((table) => step(table, api)));
  for (const [id, events] of acknowledged) expect(await api.get(`/games/${id}/events`)).toEqual({ events });
  const verified = await workspace.run(['verify', '--json']);
  expect(JSON.parse(verified.stdout)).toMatchObject({ games: acknowledged.size, mismatches: [] });
}, 180_000);
