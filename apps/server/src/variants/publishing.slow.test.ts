import { loadCatalogue } from '@outflank/catalogue';
import { EventStore } from '@outflank/event-store';
import { ROOT_ADMIN_ID } from '@outflank/identity';
import { CheckPool } from '@outflank/workers';
import { publish, race, twoPlayers, WIPE_OUT } from '../../../../test/games';
import { FAULTY_PLUGIN } from '../../../../test/plugins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, other;
beforeAll(async () => {
  server = await startTestServer({ catalogue: await loadCatalogue([FAULTY_PLUGIN]) });
  other = await server.startNode();
});
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

const sized = (side, more = {}) => ({
  extends: 'standard',
  rules: { 'board-size': { rows: side, columns: side } },
  ...more,
});
const SMALL = sized(4);
const act = (name, action, token = ADMIN_TOKEN) => server.call('POST', `/v1/variants/${name}/${action}`, { token });
const check = (definition) => server.post('/v1/variant-checks', ADMIN_TOKEN, { definition });
const head = () => server.app.get(EventStore).head();
const outcome = ({ status, body }) => [status, body.revision ?? body.code];
const pathsOf = ({ problems }) => problems.map(({ path }) => path).sort();

describe('a check', () => {
  it('plays a sound definition, gives the hash that it would have, and stores nothing', async () => {
    const before = await head();
    const report = await check(SMALL);
    expect(report).toMatchObject({ ok: true, problems: [], warnings: [], games: 40 });
    expect(await head()).toBe(before);
    expect((await server.putVariant('checked', SMALL)).body.hash).toBe(report.hash);
    expect(report.operations).toEqual((await server.call('GET', '/v1/variants/checked/contracts')).body.operations);
  });

  it('gives the contracts of rules that fail in play, but none of rules that do not compose', async () => {
    const { ok, operations } = await check({ ...SMALL, rules: { ...SMALL.rules, 'test.faulty': {} } });
    expect(ok).toBe(false);
    expect(operations.find(({ name }) => name === 'Play').postconditions).toContainEqual(
      expect.objectContaining({ id: 'test.disc-placed', module: 'test.faulty' }),
    );
    const misspelt = { ...SMALL, rules: { 'forbid-when': { expression: 'plced > 9' } } };
    expect(await check(misspelt)).not.toHaveProperty('operations');
  });

  it('gives every problem at once, and publishing gives the same', async () => {
    const definition = {
      extends: 'standard',
      title: 7,
      titel: '',
      constructor: 1,
      rules: { tours: {}, komi: { points: 'x' } },
    };
    const report = await check(definition);
    expect(pathsOf(report)).toEqual(['constructor', 'rules.komi.points', 'rules.tours', 'titel', 'title']);
    const { problems } = report;
    expect(await server.putVariant('mistakes', definition)).toMatchObject(
      problem(422, 'invalid-variant', { problems }),
    );
    expect((await server.call('GET', '/v1/variants/mistakes')).status).toBe(404);
  });

  it('gives moves that show a fault in a preview', async () => {
    const definition = { extends: 'standard', rules: { 'test.faulty': {} } };
    const [{ code, moves, seed }] = (await check(definition)).problems;
    const shown = await server.call('POST', '/v1/preview', { body: { definition, moves, seed } });
    expect([code, moves.length, shown.body.code]).toEqual(['contract-violated', 2, 'contract-violated']);
  });
});

describe('publishing', () => {
  it('answers with the revision and its warnings', async () => {
    const rules = { ...SMALL.rules, 'forbid-when': { expression: 'placed > 99' } };
    expect(await server.putVariant('idle', { ...SMALL, rules })).toMatchObject({
      status: 201,
      body: {
        name: 'idle',
        revision: 1,
        changed: true,
        publishedBy: ROOT_ADMIN_ID,
        definition: { name: 'idle', rules },
        warnings: [{ code: 'no-effect', path: 'rules.forbid-when' }],
      },
    });
  });

  it('makes no revision for the same definition, however it is spelt', async () => {
    const holed = (...squares) => ({ ...SMALL, rules: { holes: { squares }, ...SMALL.rules } });
    await server.putVariant('same', holed('a1', 'd4'));
    const before = await head();
    for (const body of [holed('a1', 'd4'), { ...holed('D4', 'A1'), name: 'same', expectedRevision: 1 }])
      expect(await other.putVariant('same', body)).toMatchObject({
        status: 200,
        body: { revision: 1, changed: false },
      });
    expect(await head()).toBe(before);
  });

  it('makes one for another title, description, options or parent', async () => {
    const edits = [
      {},
      { title: 'T' },
      { description: 'D' },
      { options: [] },
      { options: ['anti'] },
      { extends: 'mini' },
    ];
    let definition = SMALL;
    for (const [index, edit] of edits.entries()) {
      definition = { ...definition, ...edit };
      expect(outcome(await server.putVariant('edited', definition))).toEqual([201, index + 1]);
    }
  });

  it("keeps a parent's later changes from a revision, and takes them into the next", async () => {
    await server.putVariant('parent', SMALL);
    const first = (await server.putVariant('child', { extends: 'parent' })).body;
    await server.putVariant('parent', sized(6));
    await act('parent', 'retire');
    const game = await other.game(await twoPlayers(server), { variant: 'child' });
    expect([game.position.board.length, (await other.get('/v1/variants/child')).hash]).toEqual([4, first.hash]);

    const second = await other.putVariant('child', { extends: 'parent' });
    expect(second).toMatchObject({ status: 201, body: { revision: 2, resolved: { rules: sized(6).rules } } });
    expect((await server.get('/v1/variants/child?revision=1')).resolved).toEqual(first.resolved);
  });

  it('says what a check built on, and refuses to publish on another revision of that parent', async () => {
    await server.putVariant('elder', SMALL);
    const child = { extends: 'elder' };
    expect(await check(child)).toMatchObject({ parentRevision: 1, variant: { resolved: { rules: SMALL.rules } } });
    await other.putVariant('elder', sized(6));
    const publishOn = (expectedParentRevision) => server.putVariant('younger', { ...child, expectedParentRevision });
    expect(await publishOn(1)).toMatchObject(problem(409, 'parent-changed'));
    expect(outcome(await publishOn(2))).toEqual([201, 1]);
  });

  it('builds on several parents, a retired one included, and expects their revisions by name', async () => {
    await server.putVariant('left', SMALL);
    await server.putVariant('right', { extends: 'anti' });
    await act('right', 'retire');
    const child = { extends: ['left', 'right'] };
    const report = await check(child);
    expect([report.parentRevision, report.parentRevisions]).toEqual([undefined, { left: 1, right: 1 }]);
    expect((await server.post('/v1/preview', ADMIN_TOKEN, { definition: child })).state.position.board).toHaveLength(4);

    await other.putVariant('left', sized(6));
    const publishOn = (expected) => server.putVariant('both', { ...child, ...expected });
    const byName = (expectedParentRevisions) => publishOn({ expectedParentRevisions });
    expect(await byName({ left: 1, right: 1 })).toMatchObject(problem(409, 'parent-changed'));
    expect(await byName({ lfet: 2 })).toMatchObject(problem(409, 'parent-changed'));
    expect(await byName({ left: '2' })).toMatchObject(problem(400, 'invalid-request'));
    expect(await publishOn({ expectedParentRevision: 2 })).toMatchObject(problem(400, 'invalid-request'));
    expect(outcome(await byName({ left: 2, right: 1 }))).toEqual([201, 1]);
    expect(outcome(await server.putVariant('both', { extends: ['right', 'left'] }))).toEqual([200, 1]);

    expect((await check({ name: 'both', extends: ['left', 'both', 'rihgt'] })).problems).toMatchObject([
      { code: 'extends-itself', path: 'extends.1' },
      { code: 'unknown-variant', path: 'extends.2', message: expect.stringContaining('did you mean `right`') },
    ]);
  });

  it('refuses a stale expectedRevision before it checks anything', async () => {
    expect(outcome(await server.putVariant('edit', { ...SMALL, expectedRevision: 0 }))).toEqual([201, 1]);
    const checks = jest.spyOn(CheckPool.prototype, 'check');
    for (const [name, expectedRevision, currentVersion] of [
      ['edit', 0, 1],
      ['edit', 2, 1],
      ['absent', 1, 0],
    ]) {
      const answer = await other.putVariant(name, { ...SMALL, expectedRevision });
      expect(answer).toMatchObject(problem(409, 'version-conflict', { currentVersion }));
    }
    expect(checks).not.toHaveBeenCalled();
    expect(outcome(await other.putVariant('edit', sized(5, { expectedRevision: 1 })))).toEqual([201, 2]);
    expect(checks).toHaveBeenCalledTimes(1);
  });

  it('explains a variant that extends itself, new or not', async () => {
    await server.putVariant('old', SMALL);
    for (const name of ['new', 'old']) {
      const problems = [{ code: 'extends-itself', path: 'extends' }];
      expect(await server.putVariant(name, { extends: name })).toMatchObject(
        problem(422, 'invalid-variant', { problems }),
      );
    }
    expect((await check({ name: 'old', extends: 'old' })).problems[0].message).toContain('now extends `standard`');
  });

  it.each([
    ['standard', SMALL, 403, 'forbidden', {}],
    ['club', { ...SMALL, name: 'pub' }, 400, 'invalid-request', { problems: [{ path: 'name' }] }],
    ['club', { ...SMALL, expectedRevision: '1' }, 400, 'invalid-request', { problems: [{ path: 'expectedRevision' }] }],
    ['club', { ...SMALL, title: '\0' }, 400, 'invalid-request', {}],
    ['club', [], 400, 'invalid-request', {}],
    ['club', {}, 422, 'invalid-variant', { problems: [{ path: 'extends' }] }],
    ['club', { definition: SMALL }, 422, 'invalid-variant', { problems: [{ path: 'definition' }] }],
    ['club', { extends: 7, rules: [] }, 422, 'invalid-variant', { problems: [{ path: 'extends' }, { path: 'rules' }] }],
    ['My_Club', SMALL, 422, 'invalid-variant', { problems: [{ path: 'name' }] }],
    ['x'.repeat(81), SMALL, 422, 'invalid-variant', { problems: [{ path: 'name' }] }],
  ])('refuses what it cannot publish (%#)', async (name, body, status, code, fields) => {
    expect(await server.putVariant(name, body)).toMatchObject(problem(status, code, fields));
  });
});

describe('two nodes that publish at once', () => {
  const both = async (name, one, another) => {
    const requests = [() => server.putVariant(name, one), () => other.putVariant(name, another)];
    return race([server, other], requests);
  };

  it('make consecutive revisions, and each answers with its own', async () => {
    const answers = await both('raced', sized(4), sized(5));
    expect(answers.map(outcome).sort()).toEqual([
      [201, 1],
      [201, 2],
    ]);
    for (const [index, { body }] of answers.entries()) {
      const stored = await server.get(`/v1/variants/raced?revision=${body.revision}`);
      expect(stored.resolved.rules).toEqual(sized(4 + index).rules);
    }
  });

  it('make one revision of the same definition', async () => {
    expect((await both('twice', SMALL, SMALL)).map(outcome).sort()).toEqual([
      [200, 1],
      [201, 1],
    ]);
  });

  it('conflict where both expect the same revision', async () => {
    const answers = await both('guarded', sized(4, { expectedRevision: 0 }), sized(5, { expectedRevision: 0 }));
    expect(answers.map(outcome).sort()).toEqual([
      [201, 1],
      [409, 'version-conflict'],
    ]);
  });
});

describe('retiring', () => {
  it('lets a game begun under revision 1 end under it, after revision 2', async () => {
    const seats = await twoPlayers(server);
    await server.putVariant('club', { extends: 'standard' });
    const [old] = await other.play(await other.game(seats, { variant: 'club' }), seats, WIPE_OUT.slice(0, 1));
    await server.putVariant('club', { extends: 'anti' });
    const young = await other.game(seats, { variant: 'club' });
    await act('club', 'retire');

    const refused = await other.call('POST', '/v1/games', { ...seats.black, body: { variant: 'club' } });
    expect(refused).toMatchObject(problem(409, 'variant-retired'));
    const ends = [await other.play(old, seats, WIPE_OUT.slice(1)), await server.play(young, seats, WIPE_OUT)];
    expect(ends.map((states) => states.at(-1))).toMatchObject([
      { variant: { revision: 1 }, result: { winners: ['black'] } },
      { variant: { revision: 2 }, result: { winners: ['white'] } },
    ]);
  });

  it('can be repeated, outlasts a new revision, and is in the history with who did it', async () => {
    const key = await server.key('admin');
    await server.putVariant('story', SMALL);
    expect((await act('story', 'restore')).body).toMatchObject({ name: 'story', retired: false });
    const retire = (node) => () => node.post('/v1/variants/story/retire', key.token);
    expect(await race([server, other], [retire(server), retire(other)])).toMatchObject([
      { retired: true },
      { retired: true },
    ]);
    expect((await server.putVariant('story', sized(5, { expectedRevision: 1 }))).body).toMatchObject({
      revision: 2,
      retired: true,
      warnings: [{ code: 'variant-retired' }],
    });
    expect(await act('story', 'restore')).toMatchObject({ status: 200, body: { revision: 2, retired: false } });

    const at = expect.stringMatching(/^\d{4}-.*Z$/);
    expect((await other.get('/v1/variants/story/history')).changes).toEqual([
      { action: 'published', revision: 1, actor: ROOT_ADMIN_ID, at },
      { action: 'retired', revision: 1, actor: key.id, at },
      { action: 'published', revision: 2, actor: ROOT_ADMIN_ID, at },
      { action: 'restored', revision: 2, actor: ROOT_ADMIN_ID, at },
    ]);

    const namesFor = async ({ token }) =>
      (await other.call('GET', '/v1/variants/story/history', { token })).body.changes.map(({ actorName }) => actorName);
    await server.call('DELETE', `/v1/keys/${key.id}`, { token: ADMIN_TOKEN });
    const root = 'the admin token';
    expect(await namesFor(await server.key('analyst'))).toEqual([root, key.name, root, root]);
    expect((await namesFor((await twoPlayers(server)).black)).filter(Boolean)).toEqual([]);
  });

  it.each(['retire', 'restore'])('refuses to %s a built-in or an unknown variant', async (action) => {
    expect(await act('standard', action)).toMatchObject(problem(403, 'forbidden'));
    expect(await act('unknown', action)).toMatchObject(problem(404, 'not-found'));
  });
});

it('is all for admins alone', async () => {
  const others = [await server.player(), await server.key('analyst')];
  const routes = ['POST variant-checks', 'PUT variants/x', 'POST variants/x/retire', 'POST variants/x/restore'];
  for (const [method, path] of routes.map((route) => route.split(' '))) {
    const answers = await Promise.all(
      [{}, ...others].map(({ token }) => server.call(method, `/v1/${path}`, { token })),
    );
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 403]);
  }
});

it('keeps the list of variants small when one holds a long opening list', async () => {
  const listed = async () => (await other.call('GET', '/v1/variants')).text.length;
  const before = await listed();
  await publish(server, {
    name: 'long',
    extends: 'standard',
    rules: { 'opening-list': { lines: Array(23_000).fill('f5d6c3') } },
  });
  expect((await other.call('GET', '/v1/variants/long')).text.length).toBeGreaterThan(400_000);
  expect((await listed()) - before).toBeLessThan(500);
});
