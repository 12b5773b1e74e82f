import { write, writeSync } from 'node:fs';

const MAX_WAITING_CHARACTERS = 1 << 20;
const RETRY_MS = 100;

/**
 * Writes lines off the main thread, and drops them once too many wait. `process.stderr` would block on a paused
 * terminal and grow without bound on a stalled pipe, and pino's own destination waits for such a reader at exit.
 */
class StandardError {
  droppedLines = 0;
  private waiting = '';
  private isWriting = false;

  write(line: string): void {
    if (this.waiting.length > MAX_WAITING_CHARACTERS) this.droppedLines++;
    else this.waiting += line;
    if (!this.isWriting) this.sendWaiting();
  }

  /** For a process about to exit, which cannot wait. It makes one try. */
  writeNow(line: string): void {
    try {
      writeSync(2, this.waiting + line);
    } catch {
      // Standard error is the only place where this could be reported.
    }
    this.waiting = '';
  }

  private sendWaiting(): void {
    this.isWriting = this.waiting !== '';
    if (this.isWriting) this.send(Buffer.from(this.waiting));
    this.waiting = '';
  }

  private send(bytes: Buffer): void {
    write(2, bytes, (error, written) => {
      if (error?.code === 'EAGAIN') setTimeout(() => this.send(bytes), RETRY_MS).unref();
      else if (!error && written < bytes.length) this.send(bytes.subarray(written));
      else {
        if (error) this.droppedLines += bytes.toString().split('\n').length - 1;
        this.sendWaiting();
      }
    });
  }
}

export const standardError = new StandardError();
