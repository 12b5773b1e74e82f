import { hashOf } from '@outflank/rules';
import { corpusPath, IS_THOROUGH, readWthor } from '../../../test/corpus';
import { clientOf, inParallel } from './client';
import { Workspace } from './workspace';

const workspace = new Workspace({ OUTFLANK_RATE_LIMIT: 'off' });
afterAll(() => workspace.remove());

const AT_ONCE = 32;
const EVERY_NTH = IS_THOROUGH ? 1 : 10;

/** Plays a recorded game, and gives a digest of the state that was served at each ply. */
async function play(api, tokens, moves) {
  const created = await api.post('/games', tokens.black, { variant: 'tournament' });
  const game = `/games/${created.state.id}`;
  await api.post(`${game}/join`, tokens.black, { seat: 'black' });
  let { state } = await api.post(`${game}/join`, tokens.white);
  const served = [hashOf(state)];
  const send = async (command, body) => {
    ({ state } = await api.post(`${game}/${command}`, tokens[state.turn], { ...body, expectedVersion: state.version }));
    served.push(hashOf(state));
  };
  for (const move of moves) {
    if (state.canPass) await send('pass', {});
    await send('play', { move });
  }
  return { game, served, state };
}

it('plays the tournament games of 2025 over HTTP, and replays every ply after a restart', async () => {
  const first = await workspace.serve();
  let api = clientOf(first.url);
  const register = async (name) => (await api.post('/players', null, { name })).token;
  const tokens = { black: await register('Black'), white: await register('White') };
  const played = [];
  const games = readWthor(corpusPath('wthor', 'WTH_2025.wtb')).filter((_, index) => index % EVERY_NTH === 0);
  await inParallel(games, AT_ONCE, async ({ moves, blackScore }) => {
    played.push({ ...(await play(api, tokens, moves)), blackScore });
  });
  expect(played).toHaveLength(2920 / EVERY_NTH);
  expect(played.filter(({ state, blackScore }) => state.result?.score.black !== blackScore)).toEqual([]);
  expect((await first.stop()).code).toBe(0);

  api = clientOf((await workspace.serve()).url);
  await inParallel(played, AT_ONCE, async ({ game, served }) => {
    const replayed = [];
    for (const ply of served.keys()) replayed.push(hashOf(await api.get(`${game}?ply=${ply}`)));
    expect({ game, states: replayed }).toEqual({ game, states: served });
  });

  const verified = await workspace.run(['verify', '--json']);
  expect(JSON.parse(verified.stdout)).toMatchObject({ games: played.length, skipped: 0, mismatches: [] });
}, 1_800_000);
