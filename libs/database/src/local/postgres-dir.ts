import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Account, accountFor, inaccessibleFolder } from './account';
import { ProcessLocks } from './process-locks';

/** The `postgres` folder of a data directory. Under root, only the cluster in it belongs to the other account. */
export interface PostgresDir {
  folder: string;
  cluster: string;
  passwordFile: string;
  portFile: string;
  logFile: string;
  leases: ProcessLocks;
  lock: ProcessLocks;
  account: Account;
}

const CHOOSE_ANOTHER = 'Choose another with --data-dir or OUTFLANK_DATA_DIR';

export const hasLocalPostgres = (dataDir: string): boolean => fs.existsSync(join(dataDir, 'postgres'));

export function openPostgresDir(dataDir: string): PostgresDir {
  const folder = makeFolders(resolve(dataDir));
  const cluster = join(folder, 'cluster');
  const account = accountFor(cluster);
  if (account.kind === 'other') grantAccess(account, folder);
  return {
    folder,
    cluster,
    account,
    passwordFile: join(folder, 'password'),
    portFile: join(folder, 'port'),
    logFile: join(folder, 'postgres.log'),
    leases: new ProcessLocks(join(folder, 'leases')),
    lock: new ProcessLocks(join(folder, 'lock')),
  };
}

function makeFolders(dataDir: string): string {
  const folder = join(dataDir, 'postgres');
  try {
    makeParents(dataDir);
    for (const name of ['leases', 'lock']) {
      fs.mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });
      fs.accessSync(join(folder, name), fs.constants.W_OK);
    }
    // Root may have made the cluster in this user's directory.
    if (fs.existsSync(join(folder, 'cluster'))) fs.accessSync(join(folder, 'cluster'), fs.constants.W_OK);
    return fs.realpathSync(folder);
  } catch (cause) {
    const { code, message, path } = cause as NodeJS.ErrnoException;
    const reason = code === 'EACCES' ? `this user may not write there (${String(path)})` : message;
    throw new Error(`Cannot use the data directory ${dataDir}: ${reason}. ${CHOOSE_ANOTHER}.`, { cause });
  }
}

/** Whatever the umask, the account that runs Postgres must be able to pass through the new folders. */
function makeParents(path: string): void {
  const parent = dirname(path);
  if (fs.existsSync(parent)) return;
  makeParents(parent);
  fs.mkdirSync(parent, { recursive: true });
  if (process.geteuid?.() === 0) allowTraversal(parent);
}

function grantAccess(account: Account & { kind: 'other' }, folder: string): void {
  const dataDir = dirname(folder);
  for (const own of [dataDir, folder]) {
    if (inaccessibleFolder(account, own) === own && (own === folder || holdsOnlyPrivateFiles(dataDir)))
      allowTraversal(own);
  }
  const closed = inaccessibleFolder(account, folder);
  if (closed) {
    throw new Error(
      `Cannot use the data directory ${dataDir}: Postgres does not run as root, and user ${account.uid}, ` +
        `who would run it, may not enter ${closed}. ${CHOOSE_ANOTHER}, such as /var/lib/outflank.`,
    );
  }
}

/** A folder's own mode may be all that protects the files in it, as with a home directory. */
function holdsOnlyPrivateFiles(dataDir: string): boolean {
  const modeOf = (name: string): number => fs.lstatSync(join(dataDir, name), { throwIfNoEntry: false })?.mode ?? 0;
  return fs.readdirSync(dataDir).every((name) => name === 'postgres' || (modeOf(name) & 0o077) === 0);
}

function allowTraversal(folder: string): void {
  fs.chmodSync(folder, fs.statSync(folder).mode | 0o011);
}
