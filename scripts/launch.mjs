// `npm start`, `npm test`, `npm run test:pages` and `npm run bench`: each works alone on a fresh clone.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildIfNeeded } from './dist.mjs';
import { installIfNeeded } from './install.mjs';
import { satisfies } from './node-version.mjs';
import { binary, manifest, root, stop } from './project.mjs';

const COMMANDS = {
  start: [binary, 'serve'],
  test: [join(root, 'node_modules/jest/bin/jest.js')],
  'test:pages': [join(root, 'node_modules/@playwright/test/cli.js'), 'test', '--config', join(root, 'apps/web')],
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

if (task === 'test') process.env.NODE_ENV = 'test';
const command = COMMANDS[task];
// The program runs in this process, so that signals and the exit code need no go-between.
process.argv = [process.execPath, ...command, ...args];
createRequire(import.meta.url)(command[0]);
