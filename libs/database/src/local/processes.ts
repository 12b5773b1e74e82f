import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';

export interface RunningProcess {
  /** Differs between two processes that were given the same id, also across a reboot. */
  startId: string;
  command: string;
}

const linux = process.platform === 'linux';

/** Null for a process that has ended, even if its parent has not collected it, as in a container with no init. */
export function inspectProcess(pid: number): RunningProcess | null {
  return linux ? fromProc(pid) : fromPs(pid);
}

/** Cheap enough to poll, on any system. */
export function isRunning(pid: number): boolean {
  return linux ? fromProc(pid) !== null : signal(pid, 0);
}

/** False if the process is gone. */
export function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return false;
    throw error;
  }
}

/** Whether `folder` is the process's working directory. False where the system does not show it. */
export function hasWorkingDirectory(pid: number, folder: string): boolean {
  try {
    const [actual, expected] = [statSync(`/proc/${pid}/cwd`), statSync(folder)];
    return actual.dev === expected.dev && actual.ino === expected.ino;
  } catch {
    return false;
  }
}

function fromProc(pid: number): RunningProcess | null {
  try {
    // The name, in parentheses, may hold anything. The state follows it, and the start time is 19 fields on.
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z' || fields[0] === 'X') return null;
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').slice(0, 8);
    return {
      startId: `${boot}${fields[19] ?? ''}`,
      command: readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' '),
    };
  } catch (error) {
    // Any other failure, such as running out of descriptors, does not mean that the process has ended.
    if (['ENOENT', 'ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}

function fromPs(pid: number): RunningProcess | null {
  const { stdout, error } = spawnSync('/bin/ps', ['-ww', '-o', 'state=,lstart=,command=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { LC_TIME: 'C', LC_CTYPE: 'en_US.UTF-8', TZ: 'UTC' },
  });
  if (error) throw error;
  const [, state, startedAt, command = ''] = /^\s*(\S+)\s+(.+?:\d\d \d{4})\s+(.*)/.exec(stdout) ?? [];
  return !startedAt || state?.startsWith('Z')
    ? null
    : { startId: startedAt.replace(/\W/g, ''), command: `${command} ` };
}
