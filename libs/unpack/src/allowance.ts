import { formatCount, LIMITS, Unreadable } from '@outflank/records';

export interface UnpackLimits {
  /** What they are limits on, as the start of a sentence. */
  readonly subject: string;
  readonly bytes: number;
  readonly files: number;
}

const ONE_ARCHIVE: UnpackLimits = { subject: 'A packed file', bytes: LIMITS.fileBytes, files: 100_000 };

/** Refuses the outermost archive, and not only the file in it that was being unpacked. */
export class PastLimit extends Unreadable {}

/** Counts what is unpacked against the limits. */
export class Allowance {
  used = { bytes: 0, files: 0 };

  constructor(private readonly limits = ONE_ARCHIVE) {}

  spend(bytes: number, files = 0): void {
    this.check(bytes, files);
    this.used = { bytes: this.used.bytes + bytes, files: this.used.files + files };
  }

  /** Throws unless there is room for this much more. */
  check(bytes: number, files: number): void {
    const { subject, bytes: mostBytes, files: mostFiles } = this.limits;
    if (this.used.bytes + bytes > mostBytes) {
      const size = mostBytes >= 2 ** 30 ? `${mostBytes / 2 ** 30} GB` : `${mostBytes / 2 ** 20} MB`;
      throw new PastLimit(`${subject} is at most ${size} after unpacking. Split it.`);
    }
    if (this.used.files + files > mostFiles)
      throw new PastLimit(`${subject} has at most ${formatCount(mostFiles)} files after unpacking. Split it.`);
  }
}
