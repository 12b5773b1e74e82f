import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { OLDEST_POSTGRES } from '../requirements';
import { inaccessibleFolder, runAs } from './account';
import { embeddedPackage, prepareEmbedded } from './embedded';
import { readText } from './files';
import type { PostgresDir } from './postgres-dir';
import { machineFolders } from './machine-folders';

/** Where to look for Postgres, in order. If `chosen` is set, only that folder is tried. */
export interface ProgramSearch {
  chosen?: string;
  machine: () => Iterable<string>;
  embedded: () => string | null;
}

export interface PostgresPrograms {
  folder: string;
  major: number;
}

export function defaultSearch(env: NodeJS.ProcessEnv): ProgramSearch {
  return { chosen: env.OUTFLANK_PG_BIN, machine: () => machineFolders(env), embedded: embeddedPackage };
}

/** The first Postgres that can run the existing cluster, or create one if there is none. */
export function findPrograms(dir: PostgresDir, search: ProgramSearch): PostgresPrograms {
  const needed = Number(readText(join(dir.cluster, 'PG_VERSION'))) || null;
  const rejected: string[] = [];
  for (const folder of candidates(dir, search)) {
    const found = inspectFolder(folder, dir);
    if ('major' in found && (needed ? found.major === needed : found.major >= OLDEST_POSTGRES)) return found;
    rejected.push(`  ${folder}: ${'major' in found ? `Postgres ${found.major}` : found.fault}`);
  }

  const wanted = needed ? `Postgres ${needed}` : `Postgres ${OLDEST_POSTGRES} or newer`;
  const lines = [
    needed
      ? `The data in ${dir.cluster} was made by ${wanted}, and no other major version can open it.`
      : `The local database needs ${wanted}.`,
    search.chosen ? 'OUTFLANK_PG_BIN names:' : rejected.length > 0 ? 'This machine has:' : 'None was found.',
    ...rejected,
    needed
      ? `Install ${wanted}, or set OUTFLANK_PG_BIN to its bin folder. To change version, run "outflank backup FILE" ` +
        'with that Postgres, then "outflank restore FILE" with the new one and another --data-dir.'
      : 'Install Postgres, set OUTFLANK_PG_BIN to its bin folder, or set DATABASE_URL to use a server of your own.',
  ];
  throw new Error(lines.join('\n'));
}

function* candidates(dir: PostgresDir, search: ProgramSearch): Generator<string> {
  if (search.chosen) {
    yield resolve(search.chosen);
    return;
  }
  const seen = new Set<string>();
  for (const folder of search.machine()) {
    if (!existsSync(join(folder, 'postgres'))) continue;
    const real = realpathSync(folder);
    if (!seen.has(real)) yield real;
    seen.add(real);
  }
  const embedded = search.embedded();
  if (embedded) yield prepareEmbedded(embedded, dir);
}

function inspectFolder(folder: string, { account }: PostgresDir): PostgresPrograms | { fault: string } {
  const missing = ['postgres', 'initdb'].find((name) => !existsSync(join(folder, name)));
  if (missing) return { fault: `no "${missing}" program is there` };
  const closed = inaccessibleFolder(account, realpathSync(folder));
  if (closed) return { fault: `Postgres does not run as root, and no other user may enter ${closed}` };

  const options = { ...runAs(account), encoding: 'utf8', timeout: 30_000 } as const;
  const { error, stdout, stderr } = spawnSync(join(folder, 'postgres'), ['--version'], options);
  const major = error ? undefined : /\(PostgreSQL\) (\d+)/.exec(stdout)?.[1];
  if (major) return { folder, major: Number(major) };
  return { fault: `does not run (${error?.message ?? (stderr.trim() || 'it prints no version')})` };
}
