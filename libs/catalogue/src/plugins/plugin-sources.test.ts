import { join } from 'node:path';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { loadCatalogue, reloadCatalogue } from '../catalogue';
import { pluginFilesOf } from './plugin-files';
import { fingerprintOf, sourcesOf } from './plugin-sources';

const folder = pluginFolder();
const FILES = {
  'main.mjs': `import { z } from 'outflank/rules';\nimport 'node:fs';\nimport './a.mjs';\n// import './unused.mjs';\n`,
  'a.mjs': `export * from './b.mjs';\nexport { c } from 'acme';\nawait import('./d.cjs');\nimport './main.mjs';\n`,
  'b.mjs': `import limits from './limits.json' with { type: 'json' };\n`,
  'limits.json': '{}\n',
  'd.cjs': `require('./lib/e');\ntry { require('./optional'); } catch {}\nreturn;\n`,
  'lib/e.js': 'exports.e = 1;\n',
  'node_modules/acme/c.mjs': 'export const c = 1;\n',
  'node_modules/acme/package.json': '{ "exports": { "require": "./c.cjs", "import": "./c.mjs" } }',
  'node_modules/outflank/rules.js': '',
  'unused.mjs': '',
};
let copies = 0;
async function fingerprint(edit = (_name, text) => text) {
  const copy = join(folder, `copy ${++copies}`);
  for (const [name, text] of Object.entries(FILES)) save(copy, name, edit(name, text));
  return fingerprintOf(await sourcesOf(join(copy, 'main.mjs')));
}
const editing = (file) => (name, text) => (name === file ? `${text} ` : text);

it.each(Object.keys(FILES).slice(0, 7))('has another fingerprint after an edit to %s', async (file) => {
  expect(await fingerprint(editing(file))).not.toBe(await fingerprint());
});

it.each([
  ['in another folder', undefined],
  ['with other line endings', (_name, text) => text.replaceAll('\n', '\r\n')],
  ['with another Outflank', editing('node_modules/outflank/rules.js')],
  ['after an edit to a file that it does not import', editing('unused.mjs')],
])('has the same fingerprint %s', async (_how, edit) => {
  expect(await fingerprint(edit)).toBe(await fingerprint());
});

it('gives no thread a plugin whose imported file has changed since the start', async () => {
  save(folder, 'limit.cjs', 'module.exports = 1;');
  const path = save(folder, 'plugin.cjs', `require('./limit.cjs');${pluginSource(moduleSource('acme.a'))}`);
  const files = pluginFilesOf(await loadCatalogue([path]));
  expect((await reloadCatalogue(files)).module('reversi', 'acme.a')).toBeDefined();
  save(folder, 'limit.cjs', 'module.exports = 2;');
  await expect(reloadCatalogue(files)).rejects.toThrow('has changed since it was loaded');
});
