import { existsSync } from 'node:fs';
import { IMPORTS, installPacked, moduleSource, REQUIRES, save } from '../../../../test/plugins';
import { Workspace } from '../../../../apps/cli/test/workspace';

// Through the built binary: Jest has a module system of its own.
const TOKEN = 'admin-token-for-tests-0123456789abcdef';
let workspace;
beforeEach(() => (workspace = new Workspace({ OUTFLANK_ADMIN_TOKEN: TOKEN })));
afterEach(() => workspace.remove());

const write = (name, content) => save(workspace.folder, name, content);

async function serve(...plugins) {
  const server = await workspace.serve({ OUTFLANK_PLUGINS: plugins.join(', ') });
  const send = async (method, path, body) => {
    const headers = { authorization: `Bearer ${TOKEN}` };
    return (await fetch(`${server.url}/v1/${path}`, { method, headers, body: JSON.stringify(body) })).json();
  };
  return { ...server, send };
}

/** It goes by the identity of squares, so it bans nothing if `squareAt` is another copy's. */
const banning = (id, row, column) =>
  moduleSource(
    id,
    `strategy: () => ({ forbids: (_, { square }) => square === squareAt(${row}, ${column}) }),
    contract: { Play: { requires: [{ id: '${id}', description: 'No.', holds: ({ move }) => move !== squareAt(${row}, ${column}) }] } }`,
  );
const esm = (module) => `${IMPORTS}import { squareAt } from 'outflank/reversi';\nexport default ${module};`;
const cjs = (module) => `${REQUIRES}const { squareAt } = require('outflank/reversi');\nmodule.exports = ${module};`;

it.each([
  ['nothing installed', () => undefined],
  ['an Outflank of their own', installPacked],
])("gives the server's copy to files and packages that have %s", async (_name, install) => {
  install(workspace.folder);
  write('d3.js', cjs(banning('acme.d3', 2, 3)));
  write('my rules #1/c4.mjs', `await Promise.resolve();\n${esm(banning('acme.c4', 3, 2))}`);
  write(
    'node_modules/acme-f5/package.json',
    '{ "name": "acme-f5", "type": "module", "exports": { "import": "./f5.js" } }',
  );
  write('node_modules/acme-f5/f5.js', esm(`[${banning('acme.f5', 4, 5)}]`));
  const { send, stop } = await serve('d3.js', './my rules #1/c4.mjs', 'acme-f5');

  const rules = { 'acme.d3': {}, 'acme.c4': {}, 'acme.f5': {} };
  expect(await send('PUT', 'variants/narrow', { extends: 'standard', rules })).toMatchObject({
    revision: 1,
    warnings: [],
  });
  expect((await send('POST', 'preview', { variant: 'narrow' })).state.legalMoves).toEqual(['e6']);
  await send('POST', 'games', { variant: 'narrow' });
  expect((await stop()).code).toBe(0);

  const verify = async (OUTFLANK_PLUGINS) =>
    JSON.parse((await workspace.run(['verify', '--json'], { OUTFLANK_PLUGINS })).stdout);
  expect(await verify('d3.js,my rules #1/c4.mjs,acme-f5')).toMatchObject({ skipped: 0, mismatches: [] });
  expect(await verify('d3.js')).toMatchObject({ skipped: 1, mismatches: [] });
});

it('plays a plugin that has another copy bundled into it, with squares of its own', async () => {
  installPacked(workspace.folder);
  const bundled = REQUIRES.replaceAll(/outflank\/(\w+)/g, './node_modules/outflank/dist/libs/$1/src');
  const module = moduleSource(
    'acme.diagonal',
    `strategy: () => ({ opening: ({ placed }) => (placed === 0 ? ['h8', 'a1'].map(parseSquare) : null) }),
    contract: { Play: { waives: ['no-flips'], requires: [{ id: 'acme.listed', description: 'Legal.',
      holds: (attempt) => legalMoves(turnOf(attempt, attempt.turn)).some(({ name }) => name === attempt.move.name) }] } }`,
  );
  const others = `const { legalMoves, parseSquare, turnOf } = require('./node_modules/outflank/dist/libs/reversi/src');`;
  const { send } = await serve(write('bundle.cjs', `${bundled}${others}\nmodule.exports = ${module};`));

  expect(await send('PUT', 'variants/far', { extends: 'standard', rules: { 'acme.diagonal': {} } })).toMatchObject({
    revision: 1,
  });
  expect((await send('POST', 'preview', { variant: 'far' })).state.legalMoves).toEqual(['a1', 'h8']);
});

it.each([
  ['typo.mjs', `import 'outflank/revers';`, 'A plugin may import outflank/rules, '],
  ['typo.cjs', `require('@outflank/rules');`, 'A plugin may import outflank/rules, '],
  ['syntax.cjs', 'const a = 1;\nconst = 2;', "SyntaxError: Unexpected token '=' (line 2)"],
  ['throws.mjs', `\n\nthrow new Error('no licence');`, 'no licence (line 3)'],
  ['rules.yaml', 'name: club', 'name the .js, .mjs or .cjs file'],
  ['slot.mjs', esm(moduleSource('acme.a', 'strategy: () => ({ forbid: () => true })')), 'did you mean `forbids`?'],
])('stops the start for %s, before it makes a database', async (name, source, message) => {
  const path = write(name, source);
  const { code, stderr } = await workspace.run(['serve', '--port', '0'], { OUTFLANK_PLUGINS: name });
  expect(stderr).toMatch(new RegExp(`^error: The plugin ${path} .*\n$`));
  expect(stderr).toContain(message);
  expect([code, existsSync(workspace.dataDir)]).toEqual([2, false]);
});
