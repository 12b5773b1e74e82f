import { spawnSync } from 'node:child_process';
import { readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

const HOMEBREW = ['/opt/homebrew', '/usr/local', '/home/linuxbrew/.linuxbrew'];
const CONDA_IN_HOME = ['micromamba', 'miniforge3', 'mambaforge', 'miniconda3', 'anaconda3', '.conda'];

/** Where this machine's own Postgres may be, best first. The folders need not exist. */
export function* machineFolders(env: NodeJS.ProcessEnv): Generator<string> {
  for (const folder of (env.PATH ?? '').split(delimiter).filter(isAbsolute)) {
    // Packages often link a few programs into PATH and leave the rest beside the original.
    yield* [join(folder, 'postgres'), join(folder, 'initdb')].flatMap(realFolderOf);
  }
  const configured = spawnSync('pg_config', ['--bindir'], { env, encoding: 'utf8', timeout: 5000 });
  if (configured.status === 0) yield configured.stdout.trim();

  const condaRoots = [
    env.CONDA_PREFIX,
    env.MAMBA_ROOT_PREFIX,
    ...CONDA_IN_HOME.map((name) => env.HOME && join(env.HOME, name)),
    '/opt/conda',
  ].filter((root): root is string => Boolean(root));
  const prefixes = [
    ...newestFirst('/usr/lib/postgresql', /^\d/),
    ...newestFirst('/usr', /^pgsql-\d/),
    ...condaRoots.flatMap((root) => [root, ...newestFirst(join(root, 'envs'), /./)]),
    ...HOMEBREW.flatMap((root) => newestFirst(join(root, 'opt'), /^postgresql(@|$)/)),
    ...newestFirst('/Applications/Postgres.app/Contents/Versions', /^\d/),
    '/usr/local/pgsql',
  ];
  yield* prefixes.map((prefix) => join(prefix, 'bin'));
}

function realFolderOf(program: string): string[] {
  try {
    return [dirname(realpathSync(program))];
  } catch {
    return [];
  }
}

function newestFirst(parent: string, pattern: RegExp): string[] {
  try {
    return readdirSync(parent)
      .filter((name) => pattern.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(parent, name));
  } catch {
    return [];
  }
}
