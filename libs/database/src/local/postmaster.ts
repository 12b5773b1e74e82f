import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { runAs } from './account';
import { readText } from './files';
import type { PostgresDir } from './postgres-dir';
import { LOOPBACK } from './port';
import { inspectProcess, hasWorkingDirectory } from './processes';
import type { PostgresPrograms } from './programs';

/** Postgres's main process, as its `postmaster.pid` describes it. */
export interface Postmaster {
  pid: number;
  port: number;
  ready: boolean;
}

const NO_SUCH_PID = 2 ** 31 - 1;
const LOG_LIMIT = 10_000_000;

const pidFile = (dir: PostgresDir): string => join(dir.cluster, 'postmaster.pid');

/** The Postgres that runs this cluster. After a reboot or a copy, the file may name any other process. */
export function findPostmaster(dir: PostgresDir): Postmaster | null {
  const lines = readText(pidFile(dir)).split('\n');
  // Negative in single-user mode.
  const pid = Math.abs(Number(lines[0]));
  const command = pid > 0 ? inspectProcess(pid)?.command : undefined;
  if (!command?.includes('postgres ')) return null;
  if (!command.includes(` -D ${dir.cluster} `) && !hasWorkingDirectory(pid, dir.cluster)) return null;
  return { pid, port: Number(lines[3]), ready: lines[7]?.trim() === 'ready' };
}

/**
 * Postgres will not start while any process has the id in a stale file, or while the file is empty.
 * Only the id is replaced: the rest lets it check that no backend of the last run can still write.
 */
export function clearStalePid(dir: PostgresDir): void {
  const [pid, ...rest] = readText(pidFile(dir)).split('\n');
  if (findPostmaster(dir)) return;
  if (Number(pid)) fs.writeFileSync(pidFile(dir), [NO_SUCH_PID, ...rest, ''].join('\n'));
  else fs.rmSync(pidFile(dir), { force: true });
}

/** Starts Postgres. The function returned gives null while it runs, and the end of its log once it has exited. */
export function spawnPostmaster(
  dir: PostgresDir,
  programs: PostgresPrograms,
  { port, fsync }: { port: number; fsync: boolean },
): () => string | null {
  if (sizeOf(dir.logFile) > LOG_LIMIT) fs.renameSync(dir.logFile, `${dir.logFile}.old`);
  const start = sizeOf(dir.logFile);
  const log = fs.openSync(dir.logFile, 'a', 0o600);
  const settings = [
    `port=${port}`,
    `listen_addresses=${LOOPBACK}`,
    'unix_socket_directories=',
    `fsync=${String(fsync)}`,
  ];
  // Otherwise the log would keep the text of failed queries, with players' names that may be erased later.
  settings.push('log_min_error_statement=panic');
  const args = ['-D', dir.cluster, ...settings.flatMap((setting) => ['-c', setting])];
  let ending: string | null = null;
  try {
    // In a session of its own, Ctrl-C does not reach it, and the server can drain first.
    spawn(join(programs.folder, 'postgres'), args, {
      ...runAs(dir.account),
      detached: true,
      stdio: ['ignore', log, log],
    })
      .once('error', (error) => (ending = error.message))
      .once('exit', (code, signal) => (ending = `It ended with ${signal ?? `code ${String(code)}`}.`))
      .unref();
  } finally {
    fs.closeSync(log);
  }
  return () => {
    if (ending === null) return null;
    const lines = fs.readFileSync(dir.logFile).subarray(start).toString().trim().split('\n');
    return lines.slice(-20).join('\n') || ending;
  };
}

function sizeOf(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
