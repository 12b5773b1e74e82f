import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const SMALL = { extends: 'standard', rules: { 'board-size': { rows: 4, columns: 4 } } };
const textOf = (name, note = 'A private note.') =>
  `# ${note}\nname: ${name}\nextends:   standard\n\nrules:\n  board-size: { rows: &side 4, columns: *side }\n`;
const read = async (path, token) => (await server.call('GET', `/v1/${path}`, { token })).body;
const put = async (name, body) => (await server.putVariant(name, body)).body;

it('keeps the text, and gives it only to those who may read the log', async () => {
  const source = textOf('noted');
  expect(await put('noted', { ...SMALL, source })).toMatchObject({ revision: 1, source });
  expect((await read('variants/noted', ADMIN_TOKEN)).source).toBe(source);
  expect((await read('variants/noted/history', ADMIN_TOKEN)).revisions[0].source).toBe(source);

  const { token } = await server.post('/v1/players', undefined, { name: 'Ada' });
  const game = await server.post('/v1/games', token, { variant: 'noted' });
  const answers = [game, await read('variants', ADMIN_TOKEN)];
  for (const path of ['variants/noted', 'variants/noted/history'])
    answers.push(await read(path), await read(path, token));
  expect(answers[2]).toMatchObject({ hasSource: true });
  expect(JSON.stringify(answers)).not.toContain('private');
});

it('makes a revision for a new comment, and none for the same text or for none', async () => {
  const first = await put('again', { source: textOf('again') });
  const windows = `\uFEFF${textOf('again').replaceAll('\n', '\r\n')}`;
  for (const body of [{ source: windows }, SMALL])
    expect(await put('again', body)).toMatchObject({ changed: false, revision: 1, source: textOf('again') });
  const second = await put('again', { source: textOf('again', 'Another.') });
  expect(second).toMatchObject({ revision: 2, hash: first.hash, changedAt: first.publishedAt });

  const third = await put('again', { ...SMALL, title: 'Again' });
  expect(third).toMatchObject({
    hasSource: false,
    changedAt: third.publishedAt,
    warnings: [{ code: 'source-dropped' }],
  });
  expect((await read('variants/again?revision=1', ADMIN_TOKEN)).source).toBe(textOf('again'));
});

it("keeps a child's text when its definition is sent again to take up a parent's change", async () => {
  const source = '# Mine.\nname: child\nextends: parent\n';
  await put('parent', SMALL);
  await put('child', { source });
  await put('parent', { ...SMALL, rules: { ...SMALL.rules, 'auto-pass': {} } });
  expect(await put('child', { extends: 'parent' })).toMatchObject({ revision: 2, source });
});

it.each([
  ['block', '# Top.\n---\n  extends: mini', '# Top.\n---\n  name: block\n  extends: mini'],
  ['007', '&key extends: mini\n', 'name: "007"\n&key extends: mini\n'],
  ['json', '{\n  "extends": "mini"\n}', '{\n  "name": "json",\n  "extends": "mini"\n}'],
])('writes the name %s into a text that has none', async (name, source, kept) => {
  expect(await put(name, { source })).toMatchObject({ source: kept, definition: { name, extends: 'mini' } });
});

const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]\n`).join('');

it.each([
  ['another value', { ...SMALL, source: textOf('bad').replace('4', '6') }, 'source-mismatch'],
  ['a key more', { ...SMALL, source: `${textOf('bad')}title: null` }, 'source-mismatch'],
  ['a key fewer', { ...SMALL, title: 'Bad', source: textOf('bad') }, 'source-mismatch'],
  ['another name', { source: textOf('other') }, 'source-mismatch'],
  ['a key twice', { source: 'extends: mini\nextends: mini' }, 'duplicate-key'],
  ['two documents', { source: 'extends: mini\n---\nextends: anti' }, 'invalid-syntax'],
  ['only a comment', { ...SMALL, source: '# Nothing.' }, 'invalid-syntax'],
  ['aliases that multiply', { source: `a0: &a0 x\n${bomb}` }, 'too-large'],
  ['over 1 MB', { source: 'extends: mini #'.padEnd(2 ** 20 + 1, 'x') }, 'too-large'],
  ['NUL', { source: 'extends: mini # \0' }, 'invalid-text'],
  ['a lone surrogate', { source: 'extends: mini # \ud800' }, 'invalid-text'],
  ['an escaped NUL', { source: 'extends: mini\ntitle: "\\0"' }, 'invalid-text'],
])('refuses a text with %s', async (_, body, code) => {
  expect((await put('bad', body)).problems).toMatchObject([{ code, path: 'source' }]);
});

it('takes a text of 1 MB, though JSON makes it longer, but no larger a definition', async () => {
  const source = 'name: long\nextends: mini #'.padEnd(2 ** 20, '"');
  expect((await put('long', { source })).revision).toBe(1);
  expect((await put('long', { title: 'x'.repeat(2 ** 20) })).detail).toContain('1 MB');
  expect((await put('long', { source: 'x'.repeat(2 ** 22) })).detail).toContain('4 MB');
});
