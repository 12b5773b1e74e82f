import { Socket } from './socket';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 300_000;

/** How long to stay on HTTP before the socket is tried again. */
export const pauseAfter = (failures: number): number => Math.min(FIRST_PAUSE_MS * 4 ** failures, LONGEST_PAUSE_MS);

/** The sockets of a client and its copies, one for each token, and whether they get through to the server. */
export class Sockets {
  /** Whether the last try failed. Readers then start on HTTP, and try the socket beside it from `retryAt`. */
  isFailing = false;
  /** By `performance.now()`. */
  retryAt = 0;

  private readonly byToken = new Map<string | undefined, Socket>();
  private failures = 0;
  private wasSilent = false;

  constructor(private readonly url: string) {}

  find(token: string | undefined): Socket | undefined {
    return this.byToken.get(token);
  }

  /** A proxy picks the node by `gameId`, so that the players of a game meet on one. */
  open(token: string | undefined, gameId: string | undefined): Socket {
    const socket = this.find(token) ?? new Socket(this.url, token, gameId, () => this.byToken.delete(token));
    this.byToken.set(token, socket);
    return socket;
  }

  noteSuccess(): void {
    this.isFailing = false;
    this.failures = this.retryAt = 0;
  }

  noteFailure(wasSilent: boolean): void {
    const now = performance.now();
    this.isFailing = true;
    this.wasSilent = wasSilent;
    // Readers that shared a socket fail together, which counts once.
    if (now >= this.retryAt) this.retryAt = now + pauseAfter(this.failures++) * (1 + Math.random() / 2);
  }

  /** HTTP fails too, so the socket may not be at fault. One that was silent still costs too long to try first. */
  noteOutage(): void {
    this.isFailing &&= this.wasSilent;
    this.failures = this.retryAt = 0;
  }
}
