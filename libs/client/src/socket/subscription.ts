import type { OutflankError } from '../error';
import { GRACE_MS, MAX_TIMER_MS, onAbort } from '../waiting';
import type { Message, Receiver, Socket } from './socket';

/** How much text may wait for a slow reader. A follow is then stopped, and asked for again once that has been read. */
const MAX_QUEUED = 256 * 1024;

/** A follow or a watch on a socket, which ends with `signal`. */
export class Subscription implements Receiver {
  private queue: Message[] = [];
  private queued = 0;
  private readonly id: number;
  private isAnswered = false;
  private isPaused = false;
  private error: OutflankError | undefined;
  private wake: (() => void) | undefined;

  constructor(
    readonly socket: Socket,
    request: object,
    private readonly silenceMs: number | undefined,
    private readonly signal: AbortSignal,
  ) {
    this.id = socket.send(request, this);
    onAbort(signal, () => this.stop());
  }

  onMessage(message: Message, size: number): void {
    if (message.type === 'answer') this.isAnswered = true;
    else if (message.type === 'update') this.queue = [message];
    else {
      this.queue.push(message);
      this.queued += size;
      if (message.type === 'end') this.socket.forget(this.id);
      else if (this.queued > MAX_QUEUED) {
        this.isPaused = true;
        this.stop();
      }
    }
    this.wake?.();
  }

  onError(error: OutflankError): void {
    this.error = error;
    this.wake?.();
  }

  onHeartbeatChange(): void {
    this.wake?.();
  }

  stop(): void {
    this.socket.stop(this.id);
    this.wake?.();
  }

  /** Whether the server took it on within `limitMs`. Throws a refusal, or the loss of the socket. */
  accepted(limitMs: number): Promise<boolean> {
    return this.until(() => this.isAnswered, limitMs);
  }

  /** The messages that have come, or why no more will. */
  async take(): Promise<Message[] | 'paused' | 'silent'> {
    if (this.isPaused && this.queue.length === 0) return 'paused';
    if (!(await this.until(() => this.queue.length > 0, Infinity))) return 'silent';
    this.queued = 0;
    return this.queue.splice(0);
  }

  get silenceLimitMs(): number {
    return this.silenceMs ?? this.socket.heartbeatMs + GRACE_MS;
  }

  /** Only the wait is timed, so a reader may take as long as it likes over a message. Silence retires the socket. */
  private async until(isDone: () => boolean, limitMs: number): Promise<boolean> {
    const since = performance.now();
    for (;;) {
      this.signal.throwIfAborted();
      if (isDone()) return true;
      if (this.error) throw this.error;
      const deadline = Math.min(Math.max(since, this.socket.heardAt) + this.silenceLimitMs, since + limitMs);
      const leftMs = deadline - performance.now();
      let timer: ReturnType<typeof setTimeout> | undefined;
      const heardAt = this.socket.heardAt;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        timer = setTimeout(resolve, Math.min(Math.max(leftMs, 1), MAX_TIMER_MS));
      });
      clearTimeout(timer);
      // One more turn past the deadline lets a program that was busy read what came meanwhile.
      if (leftMs > 0 || isDone() || (heardAt !== this.socket.heardAt && limitMs === Infinity)) continue;
      this.socket.retire();
      this.stop();
      return false;
    }
  }
}
