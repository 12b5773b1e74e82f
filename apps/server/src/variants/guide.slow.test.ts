import { BotPool } from '@outflank/workers';
import { catalogueWithout, publish, twoPlayers } from '../../../../test/games';
import { houseRule } from '../../../../test/house-rules';
import { startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => {
  server = await startTestServer();
  await publish(server, houseRule('wall'));
  await publish(server, { name: 'walled', extends: 'wall' });
  await publish(server, { name: 'walled', extends: 'wall', rules: { komi: { points: 2.5 } } });
});
afterAll(() => server.stop());

const guide = (path: string) => server.get(`/v1/variants/${path}`);

it('tells anyone of each revision, and plays its inherited examples once', async () => {
  const plays = jest.spyOn(BotPool.prototype, 'showcase');
  const [latest] = await Promise.all([guide('walled/guide'), guide('walled/guide')]);
  expect(latest).toMatchObject({
    revision: 2,
    playable: true,
    rules: [{ title: 'Komi' }, { title: 'Wall' }],
    start: { isDrawn: false, state: { turn: 'black' } },
    hasAllExamples: true,
    revisions: [{ changes: [] }, { changes: [expect.stringContaining('2.5 points')] }],
  });
  expect(latest.examples).toHaveLength(3);
  expect(await guide('walled/guide?revision=2')).toEqual(latest);
  expect(plays).toHaveBeenCalledTimes(1);
  plays.mockRestore();
  expect(await guide('walled/guide?revision=1')).toMatchObject({ revision: 1, rules: [{ title: 'Wall' }] });
});

it('keeps apart two variants that have the same rules', async () => {
  for (const name of ['wall', 'walled'])
    expect((await guide(`${name}/guide?revision=1`)).start.state.variant.name).toBe(name);
});

it("has a game's own options", async () => {
  const rules = { 'board-size': { rows: 4, columns: 6 } };
  const { id } = await server.game(await twoPlayers(server), { variant: 'walled', rules });
  const { rules: texts, start } = await guide(`walled/guide?game=${id}`);
  expect(texts.filter(({ forThisGame }) => forThisGame)).toMatchObject([
    { text: 'The board has 4 rows and 6 columns.' },
  ]);
  expect(start.state.position.board).toHaveLength(4);
  for (const path of [`wall/guide?game=${id}`, 'walled/guide?game=x', 'walled/guide?revision=3', 'nothing/guide'])
    await expect(guide(path)).rejects.toThrow('not-found');
});

it('still has the words of a variant that is missing a module', async () => {
  const bare = await server.startNode({ catalogue: catalogueWithout('komi') });
  const found = await bare.get('/v1/variants/walled/guide');
  await bare.close();
  expect(found).toMatchObject({
    playable: false,
    start: null,
    rules: [{ text: expect.stringContaining('lacks the rule') }, { text: expect.stringContaining('wall up') }],
  });
});
