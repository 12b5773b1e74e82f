import { createCatalogue } from '@outflank/catalogue';
import { reversi } from '@outflank/reversi';
import { builtInVariants, Catalogue } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { publish, race, twoPlayers, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server;
beforeEach(async () => (server = await startTestServer()));
afterEach(() => server.stop());

const SMALL = { 'board-size': { rows: 4, columns: 4 } };
const shipping = (...variants) => ({ catalogue: new Catalogue([{ ...reversi, variants }]) });
const revisionsOf = async (name) => (await server.get(`/v1/variants/${name}/history`)).revisions;

describe('built-in variants', () => {
  it('are published once, however often the server starts', async () => {
    await server.startNode();
    const { variants } = await server.get('/v1/variants');
    expect(variants.map(({ name }) => name)).toEqual([...builtInVariants(createCatalogue()).keys()].sort());
    for (const variant of variants)
      expect(variant).toMatchObject({ revision: 1, builtIn: true, retired: false, publishedBy: null });
  });

  it('get one new revision when several nodes start together with other content', async () => {
    const release = shipping({ ...reversi.variants[0], title: 'Renamed' }, { name: 'new', extends: 'standard' });
    await Promise.all([1, 2, 3].map(() => server.startNode(release)));
    expect((await revisionsOf('standard')).map(({ title }) => title)).toEqual(['Reversi', 'Renamed']);
    expect(await revisionsOf('new')).toHaveLength(1);
  });

  it("leave an admin's variant of the same name standing", async () => {
    await publish(server, { name: 'club', extends: 'standard', rules: SMALL });
    await server.startNode(shipping({ name: 'club', gameType: 'reversi' }));
    expect(await revisionsOf('club')).toMatchObject([{ builtIn: false, resolved: { rules: SMALL } }]);
  });
});

it('publishes one of two revisions that race', async () => {
  const variants = server.app.get(Variants);
  const current = await variants.get('standard');
  const attempt = () => variants.publish('standard', current.latest, { current, actor: null });
  expect(await race([server], [attempt, attempt])).toEqual([true, false]);
});

it('plays a new revision on every node at once, and ends an old game under its own', async () => {
  const [other, seats] = [await server.startNode(), await twoPlayers(server)];
  await publish(server, { name: 'club', extends: 'tournament' });
  const old = await other.game(seats, { variant: 'club' });
  await publish(server, { name: 'club', extends: 'standard', rules: SMALL });

  const young = await other.game(seats, { variant: 'club' });
  expect([young.variant.revision, young.position.board.length]).toEqual([2, 4]);
  const ended = (await (await server.startNode()).play(old, seats, WIPE_OUT)).at(-1);
  expect([ended.variant.revision, ended.result.score.black]).toEqual([1, 64]);
  expect(await other.get('/v1/variants/club?revision=1')).toMatchObject({
    revision: 1,
    definition: { name: 'club', extends: 'tournament' },
    resolved: { gameType: 'reversi', rules: { 'empties-to-winner': {} } },
  });
});

it('takes no new game of a retired variant until it is restored, but plays on and answers retries', async () => {
  const [other, seats] = [await server.startNode(), await twoPlayers(server)];
  await publish(server, { name: 'club', extends: 'standard' });
  const create = (key) =>
    other.call('POST', '/v1/games', { ...seats.black, body: { variant: 'club' }, headers: { 'idempotency-key': key } });
  const [first, game] = [await create('a'), await other.game(seats, { variant: 'club' })];

  await server.post('/v1/variants/club/retire', ADMIN_TOKEN);
  expect(await create('b')).toMatchObject(problem(409, 'variant-retired'));
  expect((await create('a')).body).toEqual(first.body);
  expect((await other.get('/v1/variants/club')).retired).toBe(true);
  expect(await other.play(game, seats, ['f5'])).toMatchObject([{ ply: 1 }]);

  await server.post('/v1/variants/club/restore', ADMIN_TOKEN);
  expect((await create('b')).status).toBe(201);
});

it('adds the keywords for editors to the modules only when asked', async () => {
  const ruleIn = async (query) =>
    (await server.get(`/v1/modules?gameType=santorini${query}`)).modules.find(({ id }) => id === 'rule').parameters;
  const [plain, forEditors] = [JSON.stringify(await ruleIn('')), JSON.stringify(await ruleIn('&expressions=true'))];
  expect(plain).not.toContain('"x-');
  expect(forEditors).toContain('"x-expression"');
  expect(forEditors.match(/"x-vocabulary"/g)).toHaveLength(1);
});

it("describes the modules, and a variant's contracts with the module behind each clause", async () => {
  const { modules } = await server.get('/v1/modules?gameType=reversi');
  expect(modules.find(({ id }) => id === 'board-size')).toMatchObject({
    version: 1,
    slots: ['size'],
    parameters: { required: ['rows', 'columns'] },
  });
  const sources = async (name) => {
    const { operations } = await server.get(`/v1/variants/${name}/contracts`);
    return new Set(operations.flatMap(({ postconditions }) => postconditions.map(({ module }) => module)));
  };
  expect([await sources('standard'), await sources('tournament')]).toEqual([
    new Set([null]),
    new Set([null, 'empties-to-winner']),
  ]);
});

it('says what it does not find', async () => {
  const paths = ['standrad', 'standard?revision=2', 'nothing/history', 'standard/contracts?revision=2', '%00'];
  for (const path of [...paths.map((each) => `variants/${each}`), 'modules?gameType=chess']) {
    expect(await server.call('GET', `/v1/${path}`)).toMatchObject(problem(404, 'not-found'));
  }
  expect((await server.call('GET', '/v1/variants/standrad')).body.detail).toContain('did you mean `standard`?');
});
