import { spawnSync, type SpawnOptions } from 'node:child_process';
import { lchownSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The user that runs Postgres. It refuses to run as root, so root switches to another account. */
export type Account = { kind: 'own' } | { kind: 'other'; uid: number; gid: number };

const NOBODY = 65534;

export function accountFor(cluster: string): Account {
  if (process.geteuid?.() !== 0) return { kind: 'own' };
  const owner = statSync(cluster, { throwIfNoEntry: false });
  if (owner && owner.uid !== 0) return { kind: 'other', uid: owner.uid, gid: owner.gid };
  return lookUp('postgres') ?? lookUp('nobody') ?? { kind: 'other', uid: NOBODY, gid: NOBODY };
}

function lookUp(name: string): Account | null {
  const { status, stdout } = spawnSync('/usr/bin/id', [name], { encoding: 'utf8', env: { LC_ALL: 'C' } });
  const [, uid, gid] = (status === 0 && /^uid=(\d+).*? gid=(\d+)/.exec(stdout)) || [];
  return uid && gid ? { kind: 'other', uid: Number(uid), gid: Number(gid) } : null;
}

/** How to spawn a Postgres program. It sees neither our secrets nor the PG* settings meant for some other server. */
export function runAs(account: Account): Pick<SpawnOptions, 'uid' | 'gid' | 'cwd' | 'env'> {
  const { PATH, LD_LIBRARY_PATH, DYLD_LIBRARY_PATH } = process.env;
  const env = { PATH, LD_LIBRARY_PATH, DYLD_LIBRARY_PATH, LC_ALL: 'C', TZ: 'UTC' };
  return account.kind === 'own' ? { env, cwd: '/' } : { env, cwd: '/', uid: account.uid, gid: account.gid };
}

/** The outermost folder on the way to `folder` that the other account may not enter. */
export function inaccessibleFolder(account: Account, folder: string): string | null {
  if (account.kind === 'own' || folder === dirname(folder)) return null;
  // Trying it takes account of ACLs, which the mode bits do not show.
  const { status, error } = spawnSync('/bin/sh', ['-c', 'cd "$0"', folder], runAs(account));
  if (error) {
    throw new Error(
      `Postgres does not run as root, and Outflank could not switch to user ${account.uid} (${error.message}). ` +
        'Run Outflank as an ordinary user, or set DATABASE_URL.',
    );
  }
  return status === 0 ? null : (inaccessibleFolder(account, dirname(folder)) ?? folder);
}

/** Gives a folder and its contents to the other account. The folder goes last, so its owner marks completion. */
export function chownFolder(account: Account, folder: string): void {
  if (account.kind === 'own') return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) chownFolder(account, join(folder, entry.name));
    else lchownSync(join(folder, entry.name), account.uid, account.gid);
  }
  lchownSync(folder, account.uid, account.gid);
}
