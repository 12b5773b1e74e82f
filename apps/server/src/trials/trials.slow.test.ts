import { loadCatalogue } from '@outflank/catalogue';
import { EventStore } from '@outflank/event-store';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const stuck = moduleSource('test.loops', 'strategy: () => ({ forbids: () => { for (;;); } })');
const plugin = save(pluginFolder(), 'stuck.cjs', pluginSource(stuck));

let server;
beforeAll(async () => {
  server = await startTestServer({
    catalogue: await loadCatalogue([plugin]),
    trials: { budgetMs: 3000, graceMs: 1000 },
  });
});
afterAll(() => server.stop());

const rule = { summary: 'No corners.', bans: [{ when: 'isCorner' }] };
const withRule = (changes = {}) => ({ extends: 'standard', rules: { rule: { ...rule, ...changes } } });
const definition = withRule();
const ask = (path, body, token = ADMIN_TOKEN) => server.call('POST', `/v1/${path}`, { token, body });
const answer = (path, body) => server.post(`/v1/${path}`, ADMIN_TOKEN, body);

it('goes from a rule to an example that holds, and stores nothing', async () => {
  const head = await server.app.get(EventStore).head();
  const { moves } = await answer('trials/moves', { definition, until: ['rule'] });
  const { barred } = await answer('trials', { definition, moves });
  const { parts } = await answer('trials/values', {
    definition,
    moves,
    rule: 'rule',
    path: 'bans.0.when',
    source: 'isCorner',
  });
  expect(parts[0].cases).toContainEqual({ of: barred[0].move, place: barred[0].move, text: 'true', places: null });

  const { example } = await answer('trials/examples', { definition, moves: [...moves, barred[0].move], rule: 'rule' });
  const statusUnder = async (changes) =>
    (await answer('example-checks', { definition: withRule({ examples: [example], ...changes }) })).examples[0].status;
  expect([await statusUnder({}), await statusUnder({ bans: [{ when: 'false' }] })]).toEqual(['holds', 'fails']);
  expect(await server.app.get(EventStore).head()).toBe(head);
});

it('plays a published variant, and a draft whose title is wrong', async () => {
  expect((await answer('trials', { variant: 'santorini', moves: ['place c3'] })).steps).toHaveLength(1);
  expect(await answer('example-checks', { definition: { ...definition, title: 3 } })).toHaveProperty('resolved');
});

it('says what keeps rules from being tried', async () => {
  const broken = withRule({ bans: [{ when: 'isCorne' }] });
  expect(await answer('example-checks', { definition: broken })).toEqual({
    problems: [expect.objectContaining({ path: 'rules.rule.bans.0.when' })],
    examples: [],
  });
  expect(await ask('trials', { definition: broken })).toMatchObject(problem(422, 'invalid-variant'));
  const start = { rule: 'rule', from: { black: ['z9'] } };
  expect(await ask('trials', { definition, start })).toMatchObject(problem(422, 'invalid-trial'));
  expect(await ask('trials', { definition, start: { from: {} } })).toMatchObject(problem(400, 'invalid-request'));
});

it('is for admins only', async () => {
  const { token } = await server.player();
  for (const path of ['example-checks', 'trials', 'trials/moves', 'trials/values', 'trials/examples'])
    expect(await ask(path, { definition }, token)).toMatchObject(problem(403, 'forbidden'));
});

it('ends a trial whose plugin is stuck, and plays the next', async () => {
  const { body } = await ask('trials', { definition: { extends: 'standard', rules: { 'test.loops': {} } } });
  expect(body.detail).toMatch(/a module is stuck/);
  expect((await answer('trials', { moves: ['f5'] })).state.turn).toBe('white');
});
