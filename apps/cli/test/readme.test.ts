import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Workspace } from './workspace';

const root = join(__dirname, '../../..');
const workspace = new Workspace();
afterAll(() => workspace.remove());

it("prints what the README's examples say that they print", async () => {
  const readme = readFileSync(join(root, 'README.md'), 'utf8');
  const blocks = (language) =>
    [...readme.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
  for (const file of blocks('yaml')) writeFileSync(join(workspace.folder, /^# (\S+)/.exec(file)[1]), file);
  const { url } = await workspace.serve();
  const script = blocks('sh')
    .slice(1)
    .join('')
    .replaceAll('127.0.0.1:3000', url)
    .replace(/^npx outflank (.*)/gm, `node "${root}/dist/apps/cli/src/main.js" $1 >&2`);
  const env = { PATH: process.env.PATH, OUTFLANK_DATA_DIR: workspace.dataDir };
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], { cwd: workspace.folder, env });
  expect(stdout.trim().split('\n')).toEqual([...script.matchAll(/ # (.*)/g)].map(([, printed]) => printed));
});
