// `npm start`, `npm run bench` and the test commands: each works alone on a fresh clone.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildIfNeeded } from './dist.mjs';
import { installIfNeeded } from './install.mjs';
import { satisfies } from './node-version.mjs';
import { binary, manifest, root, step, stop } from './project.mjs';

const jest = [join(root, 'node_modules/jest/bin/jest.js')];
const playwright = [join(root, 'node_modules/@playwright/test/cli.js'), 'test', '--config', join(root, 'apps/web')];
const COMMANDS = {
  start: [binary, 'serve'],
  test: jest,
  'test:full': jest,
  'test:pages': playwright,
  bench: [join(root, 'bench/run.js')],
};

const [task, ...args] = process.argv.slice(2);
if (!Object.hasOwn(COMMANDS, task))
  stop(`Usage: node scripts/launch.mjs ${Object.keys(COMMANDS).join('|')} [arguments]`);

if (!satisfies(process.versions.node, manifest.engines.node)) {
  stop(`Outflank needs Node.js ${manifest.engines.node}, and this is ${process.versions.node}.`);
}
await installIfNeeded();
if (task === 'bench') await installIfNeeded(join(root, 'bench'));
await buildIfNeeded();

const command = COMMANDS[task];
if (command === jest) {
  // A path as the first argument picks test files of either set.
  const hasPath = args.length > 0 && !args[0].startsWith('-');
  if (task === 'test:full' && !hasPath) await step('The browser test run', process.execPath, playwright);
  process.env.NODE_ENV = 'test';
  process.env.OUTFLANK_TEST_SET = hasPath ? '' : task === 'test' ? 'quick' : 'full';
}
// The program runs in this process, so that signals and the exit code need no go-between.
process.argv = [process.execPath, ...command, ...args];
createRequire(import.meta.url)(command[0]);
