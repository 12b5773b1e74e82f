import type { LogPosition } from './log-position';

export class InvalidCursor extends Error {
  override readonly name = 'InvalidCursor';

  constructor() {
    super('This is not a cursor. Send the `next` of an earlier page unchanged, or leave it out to start afresh.');
  }
}

export class CursorExpired extends Error {
  override readonly name = 'CursorExpired';

  constructor() {
    super("The log no longer holds this cursor's event, as happens after a restore. Read again from the start.");
  }
}

// Fifteen bytes, which fill 20 characters of base64url exactly: the format, six of sequence and eight of digest.
const FORMAT = 1;

export function makeCursor({ sequence, digest }: LogPosition): string {
  const bytes = Buffer.alloc(15);
  bytes.writeUInt8(FORMAT, 0);
  bytes.writeUIntBE(sequence, 1, 6);
  bytes.write(digest, 7, 'hex');
  return bytes.toString('base64url');
}

export function parseCursor(cursor: string): LogPosition {
  if (!/^[\w-]{20}$/.test(cursor)) throw new InvalidCursor();
  const bytes = Buffer.from(cursor, 'base64url');
  if (bytes.readUInt8(0) !== FORMAT) throw new InvalidCursor();
  return { sequence: bytes.readUIntBE(1, 6), digest: bytes.toString('hex', 7) };
}
