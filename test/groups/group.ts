import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PURE_FOLDERS } from '../projects';

const ROOT = join(__dirname, '../..');

function quickFiles(project: string): string[] {
  return ['apps', 'libs', 'test']
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => /(?<!\.slow|\.corpus)\.test\.ts$/.test(path) && !path.startsWith('test/groups/'))
    .filter((path) => PURE_FOLDERS.some((folder) => path.startsWith(folder)) === (project === 'rules'))
    .sort();
}

/**
 * Jest loads every module again for each test file, which costs more than most files' tests do. So a project's quick
 * files are dealt out among its files in this folder, and those of one group share their modules.
 */
export function describeGroup(groupFile: string): void {
  const [project] = basename(groupFile).split('-');
  const groups = readdirSync(__dirname).filter((name) => name.startsWith(`${project}-`));
  const files = quickFiles(project).filter((_, index) => groups[index % groups.length] === basename(groupFile));
  describe.each(files)('%s', (file) => {
    jest.requireActual(join(ROOT, file));
    afterAll(() => jest.restoreAllMocks());
  });
}
