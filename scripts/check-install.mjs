// Installs Outflank outside the clone in each way that the docs offer, and uses every copy.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { checkContents } from './check-install/contents.mjs';
import { manifest, root, stop } from './project.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'outflank-install-'));
// Under root, Postgres runs as another user, who must be able to get in.
chmodSync(scratch, 0o755);

async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, maxBuffer: Infinity, timeout: 900_000 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`, { cause: error });
  }
}

async function timed(name, body) {
  const start = Date.now();
  const result = await body();
  console.log(`ok  ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
  return result;
}

async function pack(cwd, ...source) {
  const folder = mkdtempSync(join(scratch, 'packed-'));
  await run(cwd, 'npm', 'pack', '--prefer-offline', '--pack-destination', folder, ...source);
  return join(folder, `${manifest.name}-${manifest.version}.tgz`);
}

/** A repository of the files as they stand, committed or not. */
async function commit() {
  const repository = join(scratch, 'repository');
  const files = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((each) => each && existsSync(join(root, each)))) {
    cpSync(join(root, file), join(repository, file));
  }
  const git = (...args) => run(repository, 'git', '-c', 'user.name=Ada', '-c', 'user.email=ada@example.org', ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Outflank');
  return `git+${pathToFileURL(repository)}`;
}

const install = (cwd, ...args) => run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);

/** Each leaves the package at node_modules/outflank in the project, and returns its command. */
const WAYS = {
  async 'as a dependency'(project, source) {
    await install(project, source);
    return join(project, 'node_modules/.bin/outflank');
  },
  async globally(project, source) {
    const prefix = `${project}-global`;
    // Given a git URL, npm starts a second install into the same global folder, and the two can collide.
    const tarball = source.startsWith('git+') ? await pack(project, source) : source;
    await install(project, '--global', '--prefix', prefix, tarball);
    mkdirSync(join(project, 'node_modules'));
    symlinkSync(join(prefix, 'lib/node_modules/outflank'), join(project, 'node_modules/outflank'));
    return join(prefix, 'bin/outflank');
  },
};

async function installAndUse(origin, source, way) {
  const name = `from ${origin}, ${way}`;
  const project = mkdtempSync(join(scratch, 'project-'));
  cpSync(join(root, 'scripts/check-install/plugin'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  const node = (script, ...args) => run(project, process.execPath, join(root, script), ...args);

  const binary = await timed(`${name}: installs`, () => WAYS[way](project, source));
  const files = checkContents(join(project, 'node_modules/outflank'));
  await timed(`${name}: a plugin compiles, and mistakes do not`, () => node('node_modules/typescript/bin/tsc'));
  await timed(`${name}: passes the smoke test with that plugin`, () =>
    node('scripts/smoke.mjs', '--binary', binary, '--plugin', 'built/no-corners.mjs'),
  );
  return files;
}

try {
  const sources = { 'a tarball': await timed('npm pack', () => pack(root)), 'a git URL': await commit() };
  // Two at a time. Both are waited for, so that nothing still runs when the folder is removed.
  const outcomes = await Promise.allSettled(
    Object.keys(WAYS).map(async (way) => {
      const copies = [];
      for (const [origin, source] of Object.entries(sources)) copies.push(await installAndUse(origin, source, way));
      assert.deepEqual(...copies);
    }),
  );
  for (const { reason } of outcomes) if (reason) console.error(reason.message);
  if (outcomes.some(({ reason }) => reason)) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
}
if (process.exitCode) stop('An installed copy does not work.');
