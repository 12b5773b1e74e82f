import { createHash } from 'node:crypto';
import { fstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { z } from 'zod';
import { codeOf } from '../../failure';
import { readPrivate, writePrivate } from '../private-file';

const schema = z.object({ pid: z.int().positive().nullable(), terminal: z.number().nullable() });

/** `ours` and `taken` are held by a running client. `left-here` was last held from this same terminal window. */
export type SeatClaim = 'ours' | 'taken' | 'left-here' | 'left';

/** The number of the terminal's device, which outlives the client. */
const terminalOf = (): number | null => (isatty(0) ? fstatSync(0).rdev : null);

/** Not imported from the database library, which a game on a remote server should not have to load. */
function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Which of this user's terminals has which seat. It only guides `join`: naming a side overrules it. */
export class SeatClaims {
  constructor(
    private readonly configDir: string,
    private readonly gameId: string,
  ) {}

  on(seat: string): SeatClaim {
    const { pid = null, terminal = null } = readPrivate(this.pathOf(seat), schema) ?? {};
    if (pid === process.pid) return 'ours';
    if (pid !== null && isRunning(pid)) return 'taken';
    return terminal !== null && terminal === terminalOf() ? 'left-here' : 'left';
  }

  take(seat: string): void {
    writePrivate(this.pathOf(seat), { pid: process.pid, terminal: terminalOf() });
  }

  release(seat: string, isFinished: boolean): void {
    const claim = readPrivate(this.pathOf(seat), schema);
    if (claim?.pid !== process.pid) return;
    if (isFinished) rmSync(this.pathOf(seat), { force: true });
    else writePrivate(this.pathOf(seat), { ...claim, pid: null });
  }

  /** Hashed, because both parts come from the server and may not be safe in a path. */
  private pathOf(seat: string): string {
    const name = createHash('sha256').update(`${this.gameId}/${seat}`).digest('hex').slice(0, 32);
    return join(this.configDir, 'seats', `${name}.json`);
  }
}
