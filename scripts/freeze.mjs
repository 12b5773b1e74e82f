// Makes test/released/<version>/, which the tests of every later build are held to.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { stop } from './project.mjs';

// It runs the sources, as the tests do, so it needs no build.
const require = createRequire(import.meta.url);
require('../test/load-typescript.js');
const { version } = require('../package.json');
const { folderOf } = require('../test/released/releases');

if (existsSync(folderOf(version)) && !process.argv.includes('--force')) {
  stop(`${version} is already frozen. If it has not been published, run "npm run freeze -- --force".`);
}

await require('../test/global-setup').default();
try {
  await require('../test/released/freeze').freeze(version);
  console.log(`wrote test/released/${version}`);
} finally {
  await require('../test/global-teardown').default();
}
