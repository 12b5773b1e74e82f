import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

const corked: Socket[] = [];

function uncorkAll(): void {
  for (const socket of corked.splice(0)) socket.uncork();
}

/** Writes a connection's messages, and makes those wait that can when the reader is behind. */
export class Outbox {
  sentAt = performance.now();
  /** When the reader fell behind, or null while it has room. */
  fullSince: number | null = null;
  private waiting: Set<() => void> | undefined;

  constructor(
    private readonly ws: WebSocket,
    private readonly socket: Socket,
  ) {
    socket.on('drain', () => this.drained());
  }

  get hasRoom(): boolean {
    return this.fullSince === null;
  }

  /** The messages of one tick, such as the answers to a batch of commands, share a system call. */
  send(json: string): void {
    if (this.ws.readyState !== this.ws.OPEN) return;
    if (this.socket.writableCorked === 0) {
      this.socket.cork();
      if (corked.push(this.socket) === 1) process.nextTick(uncorkAll);
    }
    this.ws.send(json);
    this.sentAt = performance.now();
    this.noteIfFull();
  }

  pong(data: Buffer): void {
    this.ws.pong(data);
    this.noteIfFull();
  }

  /** Calls back once, in turn, and only while there is room. One that already waits keeps its place. */
  whenRoom(write: () => void): void {
    (this.waiting ??= new Set()).add(write);
  }

  cancel(write: () => void): void {
    this.waiting?.delete(write);
  }

  private noteIfFull(): void {
    if (this.socket.writableNeedDrain) this.fullSince ??= performance.now();
  }

  private drained(): void {
    this.fullSince = null;
    for (const write of this.waiting ?? []) {
      if (!this.hasRoom) return;
      this.cancel(write);
      write();
    }
  }
}
