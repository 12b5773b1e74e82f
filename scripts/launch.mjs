// `npm start`, `npm run bench` and the test commands: each works alone on a fresh clone.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildIfNeeded } from './dist.mjs';
import { installIfNeeded } from './install.mjs';
import { satisfies } from './node-version.mjs';
import { binary, manifest, root, stop } from './project.mjs';

const jest = [join(root, 'node_modules/jest/bin/jest.js')];
const playwright = [join(root, 'node_modules/@playwright/test/cli.js'), 'test', '--config', join(root, 'apps/web')];
const COMMANDS = {
  start: [binary, 'serve'],
  test: jest,
  'test:full': jest,
  'test:pages': playwright,
  bench: [join(root, 'bench/run.js')],
};

/** A failure is reported at the end, so that Jest still runs. */
function runBrowserTests() {
  if (spawnSync(process.execPath, playwright, { stdio: 'inherit' }).status === 0) return;
  process.on('exit', () => {
    console.error('error: The browser tests failed.');
    process.exitCode = 1;
  });
}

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
  // A path picks test files of either set. After a flag, a bare word may be that flag's value.
  const hasPath = args.some((arg, index) => !arg.startsWith('-') && (index === 0 || arg.includes('/')));
  if (task === 'test:full' && !hasPath) runBrowserTests();
  process.env.NODE_ENV = 'test';
  process.env.OUTFLANK_TEST_SET = hasPath ? '' : task === 'test' ? 'quick' : 'full';
}
// The program runs in this process, so that signals and the exit code need no go-between.
process.argv = [process.execPath, ...command, ...args];
createRequire(import.meta.url)(command[0]);
