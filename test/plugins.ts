import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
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
