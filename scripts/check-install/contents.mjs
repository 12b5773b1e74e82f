import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { manifest } from '../project.mjs';

const EXPECTED = [
  /^(package\.json|(README|CHANGELOG)\.md|LICENSE|nginx\.conf)$/,
  /^dist\/(apps|libs)\/[\w-]+\/src\/.+\.(js|js\.map|d\.ts|json)$/,
  /^dist\/pages\//,
  /^docs\/.+\.(md|png)$/,
  /^examples\//,
];

/** Checks the files of an installed copy, and returns their names. */
export function checkContents(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((file) => !file.startsWith('node_modules/'))
    .sort();
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const assertNone = (fault, found) => assert.deepEqual(found, [], `${fault}: ${found.join(', ')}`);
  const assertNoFile = (fault, isFaulty) => assertNone(fault, files.filter(isFaulty));

  assertNoFile('Stray files', (file) => !EXPECTED.some((pattern) => pattern.test(file)));
  assertNoFile('Tests', (file) => /^dist\/.*\.(test|spec)\./.test(file));
  assertNoFile('Maps without their sources', (file) => file.endsWith('.map') && !JSON.parse(read(file)).sourcesContent);
  assertNoFile(
    'Imports that resolve only in a clone',
    (file) => /^dist\/.*\.(js|ts)$/.test(file) && /(from |import\(|require\()["']@outflank\//.test(read(file)),
  );

  const entries = Object.values(manifest.exports).flatMap((entry) => (entry.types ? Object.values(entry) : entry));
  const links = [...read('README.md').matchAll(/\]\(([^):#]+)[)#]/g)].map(([, path]) => path);
  const isThere = (path) => files.some((file) => file === path || file.startsWith(`${path}/`));
  const promised = ['LICENSE', ...entries, ...links].map(posix.normalize);
  assertNone(
    'Named by package.json or the README, but missing',
    promised.filter((path) => !isThere(path)),
  );
  return files;
}
