import type { WebSocket } from 'ws';
import type { Outbox } from './outbox';
import type { SocketSettings } from './settings';

/** Shows the client that a connection is alive, and finds out whether the client is. It has no timer of its own. */
export class Liveness {
  private timedFollows = 0;
  /** The period that the client was last told. It holds until a heartbeat gives another. */
  private promisedMs: number;
  /** Counted in checks, so that a pause of the server's own is not held against the peer. */
  private silentMs = 0;
  private isPinged = false;

  constructor(
    private readonly ws: WebSocket,
    private readonly outbox: Outbox,
    private readonly settings: SocketSettings,
  ) {
    this.promisedMs = settings.heartbeatMs;
    outbox.send(`{"type":"welcome","heartbeatMs":${this.promisedMs}}`);
  }

  private get periodMs(): number {
    return this.timedFollows > 0 ? this.settings.timedHeartbeatMs : this.settings.heartbeatMs;
  }

  heard(): void {
    this.silentMs = 0;
    this.isPinged = false;
  }

  countTimedFollow(change: 1 | -1): void {
    this.timedFollows += change;
    if (this.periodMs < this.promisedMs) this.sendHeartbeat();
  }

  /** Sends what is due, and gives the reason if the connection must be cut off. */
  check(now: number): 'stalled' | 'silent' | undefined {
    const { outbox, settings } = this;
    if (outbox.fullSince !== null) return now - outbox.fullSince >= settings.stallMs ? 'stalled' : undefined;
    if (now - outbox.sentAt >= this.promisedMs - settings.checkMs) this.sendHeartbeat();

    // While the server is not reading, it would miss a pong.
    if (this.ws.isPaused) this.heard();
    this.silentMs += settings.checkMs;
    if (this.silentMs <= settings.pingMs) return undefined;
    if (this.isPinged) return 'silent';
    this.silentMs = 0;
    this.isPinged = true;
    this.ws.ping();
    return undefined;
  }

  private sendHeartbeat(): void {
    this.promisedMs = this.periodMs;
    this.outbox.send(`{"type":"heartbeat","heartbeatMs":${this.promisedMs}}`);
  }
}
