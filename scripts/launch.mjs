// `npm start` and `npm test`: each works alone on a fresh clone.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildIfNeeded } from './dist.mjs';
import { installIfNeeded } from './install.mjs';
import { satisfies } from './node-version.mjs';
import { binary, manifest, root, stop } from './project.mjs';

const [task, ...args] = process.argv.slice(2);
if (task !== 'start' && task !== 'test') stop('Usage: node scripts/launch.mjs start|test [arguments]');

if (!satisfies(process.versions.node, manifest.engines.node)) {
  stop(`Outflank needs Node.js ${manifest.engines.node}, and this is ${process.versions.node}.`);
}
await installIfNeeded();
await buildIfNeeded();

if (task === 'test') process.env.NODE_ENV = 'test';
const command = task === 'start' ? [binary, 'serve'] : [join(root, 'node_modules/jest/bin/jest.js')];
// The program runs in this process, so that signals and the exit code need no go-between.
process.argv = [process.execPath, ...command, ...args];
createRequire(import.meta.url)(command[0]);
