import type { WebSocket } from 'ws';

export type FrameKind = 'text' | 'binary' | 'ping' | 'pong';

export interface FrameReader {
  /** After it has said no, its owner calls `resume` when that may have changed. */
  isReady(): boolean;
  read(kind: FrameKind, data: Buffer): void;
}

/** One packet can hold thousands of frames, and other connections must be served in between. */
const FRAMES_PER_TURN = 64;
const MAX_WAITING_BYTES = 16 * 1024;
const FRAME_OVERHEAD_BYTES = 64;

/** Hands a connection's frames on in order. While they cannot be taken it stops reading, so the sender has to wait. */
export class Inbox {
  private waiting: [FrameKind, Buffer][] = [];
  private next = 0;
  private waitingBytes = 0;
  private framesLeft = FRAMES_PER_TURN;

  constructor(
    private readonly ws: WebSocket,
    private readonly reader: FrameReader,
  ) {}

  add(kind: FrameKind, data: Buffer): void {
    if (this.waiting.length === 0 && this.canRead()) {
      this.read(kind, data);
      return;
    }
    this.waiting.push([kind, data]);
    this.waitingBytes += data.length + FRAME_OVERHEAD_BYTES;
    if (this.waitingBytes > MAX_WAITING_BYTES) this.ws.pause();
  }

  readonly resume = (): void => {
    if (this.waiting.length === 0) return;
    for (let frame = this.waiting[this.next]; frame; frame = this.waiting[this.next]) {
      if (!this.canRead()) return;
      this.next++;
      this.read(...frame);
    }
    this.clear();
  };

  clear(): void {
    this.waiting = [];
    this.next = this.waitingBytes = 0;
    if (this.ws.isPaused) this.ws.resume();
  }

  private canRead(): boolean {
    return this.framesLeft > 0 && this.reader.isReady();
  }

  private read(kind: FrameKind, data: Buffer): void {
    if (--this.framesLeft === 0) {
      setImmediate(() => {
        this.framesLeft = FRAMES_PER_TURN;
        this.resume();
      });
    }
    this.reader.read(kind, data);
  }
}
