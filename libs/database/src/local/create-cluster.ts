import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { chownFolder, runAs } from './account';
import { renameDurably, writePrivately } from './files';
import type { PostgresDir } from './postgres-dir';
import type { PostgresPrograms } from './programs';

/** The name of both the superuser and the database. */
export const OWNER = 'outflank';

const DRAFT = 'initdb-';
const ACCESS_RULES = ['all', 'replication'].map((what) => `host ${what} all 127.0.0.1/32 scram-sha-256\n`).join('');

/** Builds the cluster under another name and renames it when whole, so an interruption leaves nothing to repair. */
export async function createCluster(dir: PostgresDir, programs: PostgresPrograms): Promise<void> {
  // A new name each time, since the initdb of a killed process may still be writing to the last one.
  const draft = fs.mkdtempSync(join(dir.folder, DRAFT));
  try {
    chownFolder(dir.account, draft);
    // The C locale sorts alike on every system, so no upgrade of libc can corrupt an index.
    const settings = ['--encoding=UTF8', '--locale=C', '--auth=reject', '--data-checksums', `--username=${OWNER}`];
    await run(dir, join(programs.folder, 'initdb'), ['-D', draft, ...settings]);
    fs.writeFileSync(join(draft, 'pg_hba.conf'), ACCESS_RULES, { flush: true });
    await setPassword({ ...dir, cluster: draft }, programs, [`CREATE DATABASE ${OWNER}`]);
    renameDurably(draft, dir.cluster);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

/** Gives a stopped cluster a new password. It is sent by pipe, so that no process list shows it. */
export async function setPassword(
  dir: PostgresDir,
  programs: PostgresPrograms,
  statements: string[] = [],
): Promise<void> {
  const password = randomBytes(24).toString('hex');
  const settings = ['exit_on_error=on', 'log_min_error_statement=panic', 'password_encryption=scram-sha-256'];
  const args = ['--single', '-D', dir.cluster, ...settings.flatMap((setting) => ['-c', setting]), 'postgres'];
  const input = [...statements, `ALTER ROLE ${OWNER} PASSWORD '${password}'`, ''].join('\n');
  await run(dir, join(programs.folder, 'postgres'), args, input);
  writePrivately(dir.passwordFile, password);
}

export function removeDrafts(dir: PostgresDir): void {
  for (const name of fs.readdirSync(dir.folder).filter((entry) => entry.startsWith(DRAFT))) {
    try {
      fs.rmSync(join(dir.folder, name), { recursive: true, force: true });
    } catch {
      // It is still being written to. The next start tries again.
    }
  }
}

function run(dir: PostgresDir, program: string, args: string[], input = ''): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { ...runAs(dir.account), encoding: 'utf8' }, (error, _stdout, stderr) => {
      if (!error) {
        resolve();
        return;
      }
      const reason = stderr.trim() || `It ended with ${error.signal ?? String(error.code)}.`;
      reject(new Error(`${basename(program)} could not set up the local database in ${dir.folder}:\n${reason}`));
    });
    // If the program exits before it reads, its own message is the one to report.
    child.stdin?.on('error', () => undefined).end(input);
  });
}
