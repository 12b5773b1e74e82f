import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WorkerError, WorkerPool } from '@outflank/workers';
import { parse } from 'yaml';
import { publish } from '../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';

const EXAMPLES = join(__dirname, '../../../../examples');
const AS_ADMIN = { token: ADMIN_TOKEN };
const [STANDARD, SANTORINI] = [{ extends: 'standard' }, { extends: 'santorini' }];

let server, shipped;
const entries = async () => (await server.call('GET', '/v1/gallery', AS_ADMIN)).body.entries;
const entry = (label) => shipped.find(({ key }) => key === `rule:${label}`);
const ask = (body) => server.call('POST', '/v1/gallery/mixes', { ...AS_ADMIN, body });
const mix = async (definition, ...labels) =>
  (await ask({ definition, entries: labels.map((label) => entry(label)?.id ?? label) })).body;

beforeAll(async () => {
  server = await startTestServer();
  shipped = await entries();
}, 60_000);
afterAll(() => server.stop());

describe('the gallery', () => {
  it('has each rule and card of the examples once, as it is written, with a picture of a named example', () => {
    const files = ['rules', 'cards'].flatMap((folder) =>
      readdirSync(join(EXAMPLES, folder)).map((file) => readFileSync(join(EXAMPLES, folder, file), 'utf8')),
    );
    const keys = files.flatMap((text) => Object.keys(parse(text).rules)).filter((key) => key.startsWith('rule:'));
    expect(shipped.map(({ key }) => key).sort()).toEqual([...new Set(keys)].sort());
    for (const { key, yaml, rule, picture } of shipped) {
      expect(files.join('')).toContain(`  ${key}:\n${yaml.replace(/^(?=.)/gm, '    ')}`);
      expect(picture.caption).toBe(rule.examples[0].name);
      expect(rule.examples.filter(({ name }) => !name)).toEqual([]);
    }
    expect(entry('pie')).toMatchObject({ title: 'Pie rule', kinds: ['action', 'turn', 'state'] });
    expect(entry('warden').picture.refused).toBe('move e5 d4');
    const { before, after } = entry('wall').picture;
    expect([before.board[2], after.board[2]]).toEqual(['........', '..._....']);
  });

  it('has a published rule, which brings the modules that it needs, until its variant is retired', async () => {
    const rule = {
      summary: 'No corners.',
      bans: [{ when: 'isCorner' }],
      examples: [{ then: { legalMoves: ['c2', 'b3', 'e4', 'd5'] } }],
    };
    await publish(server, {
      name: 'shy',
      extends: ['mini', 'anti'],
      rules: { rule, komi: { points: 1 } },
    });
    const [shy, ...others] = (await entries()).filter(({ variant }) => variant);
    expect(others).toEqual([]);
    expect(shy).toMatchObject({ variant: 'shy', key: 'rule:shy', title: 'Shy' });
    expect(Object.keys((await mix(STANDARD, shy.id)).changes).sort()).toEqual(['board-size', 'komi']);
    const onGrand = await mix({ extends: 'grand' }, shy.id);
    expect(Object.keys(onGrand.changes)).toEqual(['komi']);
    expect(onGrand.notes).toContainEqual(expect.stringContaining('written for another `board-size`'));

    await server.call('POST', '/v1/variants/shy/retire', AS_ADMIN);
    expect(await entries()).toEqual(shipped);
  }, 60_000);

  it('reads a variant again after it ran out of time', async () => {
    const rule = { summary: 'No edges.', bans: [{ when: 'isEdge && placed < 9' }] };
    await publish(server, { name: 'late', extends: 'standard', rules: { rule } });
    const stuck = { call: () => Promise.reject(new WorkerError('stuck')) };
    const use = jest.spyOn(WorkerPool.prototype, 'use').mockImplementationOnce((work) => work(stuck));
    expect(await entries()).toEqual(shipped);
    use.mockRestore();
    expect((await entries()).at(-1)).toMatchObject({ variant: 'late' });
    await server.call('POST', '/v1/variants/late/retire', AS_ADMIN);
  }, 60_000);
});

describe('a mix', () => {
  it('gives a rule another key where its own is taken or dropped', async () => {
    const definition = { ...STANDARD, rules: { 'rule:follow': entry('follow').rule, 'rule:follow-2': null } };
    expect((await mix(definition, 'follow')).rules).toEqual([{ key: 'rule:follow-3', yaml: entry('follow').yaml }]);
  });

  it('names the rules that clash, with each other or with the draft', async () => {
    expect((await mix(STANDARD, 'capture', 'wall', 'biggest-group')).clashes).toEqual([
      { entries: [entry('capture').id, entry('biggest-group').id], message: expect.stringContaining('is scored') },
    ]);
    expect((await mix({ ...STANDARD, rules: { 'rule:mine': entry('wall').rule } }, 'wall')).clashes).toEqual([
      { entries: [entry('wall').id], message: expect.stringContaining('a move called “wall”') },
    ]);
    expect(
      (await mix({ ...STANDARD, rules: { 'score-by': { expression: 'mine' } } }, 'wall', 'capture')).clashes,
    ).toEqual([{ entries: [entry('capture').id], message: expect.stringContaining('`score-by`') }]);
  });

  it('says when the rules cost too much together', async () => {
    const all = shipped.filter(({ gameType, key }) => gameType === 'reversi' && key !== 'rule:capture');
    const { clashes } = await mix(STANDARD, ...all.map(({ id }) => id));
    expect(clashes).toEqual([{ entries: [expect.any(String)], message: expect.stringContaining('too slow') }]);
  });

  it("does not blame an entry for the draft's own problems", async () => {
    const definition = { ...STANDARD, name: 'Not a name', rules: { 'rule:mine': { summary: 'Unfinished.' } } };
    expect(await mix(definition, 'wall')).toMatchObject({ clashes: [], rules: [{ key: 'rule:wall' }] });
  });

  it('leaves out the examples that do not hold in it, says so, and keeps the comments', async () => {
    const { rules, notes } = await mix(STANDARD, 'gravity', 'armour');
    expect(notes[0]).toContain('left out');
    expect(rules[1].yaml).toContain('# `it` is each flipped disc in turn.');
    expect(rules[1].yaml).toMatch(/# An example was left out.*: Each flip of a disc is counted/);
    const definition = { ...STANDARD, rules: Object.fromEntries(rules.map(({ key, yaml }) => [key, parse(yaml)])) };
    const { body } = await server.call('POST', '/v1/variant-checks', { ...AS_ADMIN, body: { definition } });
    expect([...body.problems, ...body.warnings].filter(({ code }) => code.startsWith('example'))).toEqual([]);
  }, 60_000);

  const PAN = { ...SANTORINI, rules: { pan: { seat: 'blue' } } };
  const draftOf = (...pool) => ({ 'god-draft': { pool } });
  it.each([
    ['one each', SANTORINI, ['atlas', 'porter'], ['blue', 'white'], {}],
    ['to the seat without a god', PAN, ['porter'], ['white'], {}],
    ['by a draft', PAN, ['porter', 'warden'], [], { ...draftOf('pan', 'rule:porter', 'rule:warden'), pan: null }],
    [
      'into a pool',
      { ...SANTORINI, rules: draftOf('pan', 'atlas') },
      ['porter'],
      [],
      draftOf('pan', 'atlas', 'rule:porter'),
    ],
  ])('deals cards %s', async (_, definition, cards, seats, changes) => {
    const mixed = await mix(definition, ...cards);
    expect(mixed.rules.flatMap(({ yaml }) => parse(yaml).seat ?? [])).toEqual(seats);
    expect([mixed.changes, mixed.clashes]).toEqual([changes, []]);
  });

  it.each([STANDARD, SANTORINI])('starts a rule from nothing under $extends', async (definition) => {
    const blank = { title: "Zoë's rule!", summary: '# yes: [no' };
    const { rules, clashes, cursor } = (await ask({ definition, entries: [], blank })).body;
    expect([clashes, cursor]).toEqual([[], 'rules.rule:zoes-rule.bans.0.when']);
    expect(parse(rules[0].yaml).summary).toBe(blank.summary);
  });

  it.each([
    [{ definition: STANDARD, entries: ['nothing'] }, 400, /no entry `nothing`/],
    [{ definition: SANTORINI, entries: ['examples/rules/wall.yaml/rule:wall'] }, 400, /`santorini` has no entry/],
    [{ definition: {}, entries: [] }, 400, /needs `extends`/],
    [{ definition: { extends: 'standrad' }, entries: [] }, 404, /did you mean `standard`/],
    [{ definition: STANDARD, entries: [], blank: { title: ' ', summary: 'x' } }, 400, /a title of 1 to 40/],
  ])('refuses %j', async (body, status, detail) => {
    expect(await ask(body)).toMatchObject({ status, body: { detail: expect.stringMatching(detail) } });
  });
});
