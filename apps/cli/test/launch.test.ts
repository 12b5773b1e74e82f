import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

// The real scripts, in a tiny project whose npm, compilers and server only say that they ran.
const NPM = `#!/bin/sh
echo "npm $*"
rm -rf node_modules && cp -R packages node_modules && cp package-lock.json node_modules/.package-lock.json`;
const NEST = `console.log('nest build');
require('node:fs').cpSync('apps', 'dist', { recursive: true });`;
const SERVER = `console.log(process.argv.slice(2).join(' '));`;

describe('the launcher', () => {
  let root;
  const save = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o755 });
  };
  const needNode = (node) => save('package.json', { bin: { outflank: 'dist/main.js' }, engines: { node } });
  const lock = (version) =>
    save('package-lock.json', { packages: { '': {}, 'node_modules/@nestjs/cli': { version } } });
  const launch = (...args) =>
    spawnSync(process.execPath, [join(root, 'scripts/launch.mjs'), ...args], {
      env: { PATH: join(root, 'bin') + delimiter + process.env.PATH },
      encoding: 'utf8',
    });
  const start = (...args) => launch('start', ...args);
  const steps = () => start().stderr.match(/^(npm ci|nest build|warning)/gm) ?? [];

  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'outflank-launch-'));
    cpSync(join(__dirname, '../../../scripts'), join(root, 'scripts'), { recursive: true });
    for (const path of ['tsconfig.json', 'nest-cli.json', 'libs/rules.ts']) save(path, '');
    save('bin/npm', NPM);
    save('packages/@nestjs/cli/bin/nest.js', NEST);
    save('packages/vite/bin/vite.js', `console.log('vite build');`);
    save('packages/jest/bin/jest.js', `console.log(process.env.OUTFLANK_TEST_SET || 'files');`);
    save('packages/@playwright/test/cli.js', `console.log('browser');`);
    save('apps/main.js', SERVER);
    needNode('^18.1 || >=20.0');
    lock('1.0.0');
  });
  afterEach(() => rmSync(root, { recursive: true }));

  it('installs, builds and serves a fresh clone, and then only serves', () => {
    const { status, stdout, stderr } = start('--port', '0');
    expect({ status, stdout }).toEqual({ status: 0, stdout: 'serve --port 0\n' });
    expect(stderr).toMatch(/npm ci --include=dev.*nest build.*vite build/s);
    expect(steps()).toEqual([]);
  });

  it('builds again when a source changes or goes, but not for a test', () => {
    start();
    appendFileSync(join(root, 'libs/rules.ts'), '// changed');
    expect(steps()).toEqual(['nest build']);
    rmSync(join(root, 'libs/rules.ts'));
    expect(steps()).toEqual(['nest build']);
    save('libs/rules.test.ts', '');
    expect(steps()).toEqual([]);
  });

  it('installs again when the lockfile changes, but never through a link', () => {
    start();
    lock('2.0.0');
    expect(steps()).toEqual(['npm ci', 'nest build']);
    renameSync(join(root, 'node_modules'), join(root, 'shared'));
    symlinkSync('shared', join(root, 'node_modules'));
    lock('3.0.0');
    expect(steps()).toEqual(['warning', 'nest build']);
  });

  it('does not serve an old build when the new one fails', () => {
    start();
    save('node_modules/@nestjs/cli/bin/nest.js', 'process.exit(1)');
    save('libs/rules.ts', 'broken');
    expect(start()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('nest build failed') });
  });

  it.each([
    ['test --ci -t wins', 'quick\n'],
    ['test:full --ci', 'browser\nfull\n'],
    ['test pan', 'files\n'],
    ['test:full -t wins libs/rules', 'files\n'],
  ])('picks the tests for `%s`', (command, stdout) => {
    expect(launch(...command.split(' '))).toMatchObject({ status: 0, stdout });
  });

  it('still runs Jest after a browser test has failed, and then fails', () => {
    save('packages/@playwright/test/cli.js', 'process.exit(1)');
    expect(launch('test:full')).toMatchObject({ status: 1, stdout: 'full\n' });
  });

  const [major] = process.versions.node.split('.').map(Number);
  it.each([`^${major}.999`, `^${major - 1}.0 || >=${major + 1}.0`])('stops at once if Node must be %s', (range) => {
    needNode(range);
    expect(start()).toMatchObject({
      status: 1,
      stderr: `error: Outflank needs Node.js ${range}, and this is ${process.versions.node}.\n`,
    });
  });
});
