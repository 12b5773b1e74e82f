import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** The source of a sound module, with these fields added or replaced. It needs `reversiModule` and `z` in scope. */
export const moduleSource = (id: string, fields = '') => `reversiModule({
  id: '${id}', version: 1, summary: 'For a test.', parameters: z.strictObject({}), strategy: () => ({}), contract: {},
  ${fields}
})`;

export const REQUIRES = `const { reversiModule } = require('outflank/reversi'); const { z } = require('outflank/rules');\n`;
export const IMPORTS = `import { reversiModule } from 'outflank/reversi'; import { z } from 'outflank/rules';\n`;

/** A CommonJS plugin. Jest cannot load an ES module, so those are tested through the built binary. */
export const pluginSource = (...modules: string[]) => `${REQUIRES}module.exports = [${modules.join()}];`;

/** A plugin whose module `test.faulty` composes, and throws at the second move. */
export const FAULTY_PLUGIN = join(__dirname, 'faulty-plugin.cjs');

export function save(folder: string, name: string, content: string): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A folder with no node_modules above it, which is removed after the file's tests. */
export function pluginFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'outflank-plugins-')));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

const ROOT = join(__dirname, '..');

/** Unpacks what `npm pack` makes of the built project into a folder's node_modules, with the project's dependencies. */
export function installPacked(folder: string): void {
  const target = join(folder, 'node_modules/outflank');
  mkdirSync(target, { recursive: true });
  const packed = execFileSync('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder], {
    cwd: ROOT,
  });
  const tarball = join(folder, JSON.parse(packed.toString())[0].filename);
  execFileSync('tar', ['-xzf', tarball, '-C', target, '--strip-components=1']);
  symlinkSync(join(ROOT, 'node_modules'), join(target, 'node_modules'));
}

/** Runs Node in a folder, and gives its exit code and all that it printed. */
export function node(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}
