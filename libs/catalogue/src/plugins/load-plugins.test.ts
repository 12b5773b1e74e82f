import { pathToFileURL } from 'node:url';
import { moduleSource, pluginFolder, pluginSource, REQUIRES, save } from '../../../../test/plugins';
import { loadCatalogue } from '../catalogue';

const folder = pluginFolder();
let files = 0;
const file = (source) => save(folder, `plugin-${++files}.cjs`, source);
const idsIn = async (...specifiers) =>
  (await loadCatalogue(specifiers, folder)).modules('reversi').flatMap(({ id }) => (id.includes('.') ? [id] : []));
const failure = (...specifiers) => loadCatalogue(specifiers, folder).then(JSON.stringify, (error) => error);
const [A, B] = [moduleSource('acme.a'), moduleSource('acme.b')];

it.each([
  `exports.a = ${A}; exports.b = ${B}; exports.note = 'no module'; exports.settings = { id: 7 };`,
  `module.exports = [${A}, ${B}];`,
  `exports.default = [${A}, ${B}];`,
  `exports.a = ${A}; exports.default = exports.a; exports.all = [exports.a, ${B}];`,
])('takes modules however they are exported (%#)', async (source) => {
  expect(await idsIn(file(REQUIRES + source))).toEqual(['acme.a', 'acme.b']);
});

it('finds a file, a folder or a package, and loads each once', async () => {
  const path = save(folder, 'my rules/a.cjs', `${REQUIRES}module.exports = ${A};`);
  save(folder, 'node_modules/@acme/b/package.json', '{ "name": "@acme/b", "main": "b.cjs" }');
  save(folder, 'node_modules/@acme/b/b.cjs', pluginSource(B));
  for (const specifier of [path, 'my rules/a.cjs', './my rules/a.cjs', pathToFileURL(path).href])
    expect(await idsIn(specifier, path)).toEqual(['acme.a']);
  for (const specifier of ['@acme/b', './node_modules/@acme/b']) expect(await idsIn(specifier)).toEqual(['acme.b']);
});

it('keeps every version of a module', async () => {
  const catalogue = await loadCatalogue([file(pluginSource(A, moduleSource('acme.a', 'version: 2')))]);
  expect([undefined, 1].map((version) => catalogue.module('reversi', 'acme.a', version).version)).toEqual([2, 1]);
});

const clause = (id = 'acme.c') => `{ id: '${id}', description: 'Holds.', holds: () => true }`;

it.each([
  [`id: 'budget'`, /`id` cannot be `budget`; write it as `vendor.id`/],
  [`id: 'acme.a:b'`, /write it as `vendor.id`/],
  [`version: 1.5`, /`version` cannot be `1.5`; it must be a whole number/],
  [`version: '1'`, /`version` cannot be the text `1`/],
  [`version: 0`, /the least allowed is 1/],
  [`parameters: { moves: 3 }`, /parameters: It must be a schema/],
  [`strategy: {}`, /strategy: It must be a function/],
  [`repeatible: true`, /no key `repeatible` here; did you mean `repeatable`/],
  [`strategy: () => ({ forbid: () => false })`, /no slot `forbid`; did you mean `forbids`/],
  [`strategy: () => { throw new Error('oops'); }`, /failed on its example.*oops/],
  [`parameters: z.strictObject({ n: z.int() })`, /example: It is missing/],
  [`parameters: z.strictObject({ n: z.int() }), example: { n: 'x' }`, /example\.n: `n` cannot be the text `x`/],
  [`parameters: z.int().transform((n) => n + 1), example: 1`, /must parse to itself/],
  [`contract: { play: {} }`, /no operation `play`; did you mean `Play`/],
  [`contract: { Play: { require: [] } }`, /no key `require` here; did you mean `requires`/],
  [`contract: { Play: { requires: [${clause('not-found')}] } }`, /requires\.0\.id: .*write it as `vendor.id`/],
  [`contract: { End: { requires: [${clause()}] } }`, /End is no command/],
  [`contract: { Play: { requiresInstead: { 'no-flip': ${clause()} } } }`, /`no-flip`; did you mean `no-flips`/],
  [`contract: { Play: { ensuresInstead: { 'no-flips': ${clause()} } } }`, /no postcondition `no-flips`/],
  [`contract: { Play: { waives: ['one-more-disk'] } }`, /did you mean `one-more-disc`/],
])('refuses a module with %s', async (fields, message) => {
  const path = file(pluginSource(B, moduleSource('acme.a', fields)));
  const error = await failure(path);
  expect(error).toMatchObject({ code: 'invalid-plugin', message: expect.stringMatching(message) });
  expect(error.message).toContain(path);
});

it.each([
  [`exports.rule = 7;`, /exports no rule module/],
  [`exports.a = { id: 'acme.a', strategy: () => ({}) };`, /In `acme.a`: It has no game type/],
  [`exports.a = { ...${A}, gameType: 'reverse' };`, /no game type `reverse`; did you mean `reversi`/],
  [`module.exports = [${A}, ${A}];`, /version 1 of `acme.a` twice/],
  [`throw new Error('no licence');`, /failed as it loaded: Error: no licence \(line 2\)/],
])('refuses a file that says %s', async (source, message) => {
  const path = file(REQUIRES + source);
  expect((await failure(path)).message).toMatch(new RegExp(`^The plugin ${path} .*${message.source}`));
});

it('names both files that export the same version of a module', async () => {
  const [first, second] = [file(pluginSource(A)), file(pluginSource(A))];
  expect((await failure(first, second)).message).toContain(
    `${second} exports version 1 of \`acme.a\`, and so does ${first}.`,
  );
});

it('says where it looked for one that is not there', async () => {
  save(folder, 'empty/notes.txt', '');
  expect((await failure('./gone.cjs')).message).toContain(`${folder}/gone.cjs does not exist`);
  expect((await failure('./empty')).message).toContain('is a folder with no index.js');
  expect((await failure('acme-gone')).message).toContain(
    `is neither a file in ${folder} nor a package installed there`,
  );
});
