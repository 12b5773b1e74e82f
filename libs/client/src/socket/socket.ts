import { OutflankError, type ProblemFields, unreachable } from '../error';
import { HEARTBEAT_MS, onAbort } from '../waiting';
import { type Channel, openChannel } from './web-socket';

/** What the server sends. */
export interface Message {
  readonly type: string;
  readonly id?: number | null;
  readonly heartbeatMs?: number;
  readonly problem?: ProblemFields;
  readonly [field: string]: unknown;
}

export interface Receiver {
  /** `size` is the length of the message's text. */
  onMessage(message: Message, size: number): void;
  /** The request was refused, or the socket was lost. Nothing follows. */
  onError(error: OutflankError): void;
  onHeartbeatChange?(): void;
}

/** Long enough to go on to the next page or game. A program cannot exit until it has passed. */
const LINGER_MS = 'document' in globalThis ? 3000 : 250;
const TOKEN_ENDED = [4401, 4403];
const TOKEN_REFUSED = ['unauthenticated', 'suspended'];
const AUTHENTICATE_ID = 0;

/** One WebSocket, as one caller. It closes by itself soon after its last request has ended. */
export class Socket {
  caller: 'none' | 'accepted' | 'refused' = 'none';
  heartbeatMs = HEARTBEAT_MS;
  /** By `performance.now()`. */
  heardAt = 0;
  /** Whether a command was given up, with nothing heard since it was sent. */
  isInDoubt = false;
  /** Whether it takes no new requests. */
  isRetired = false;
  /** Whether the server closes it because the token was revoked or suspended. */
  hasLostCaller = false;

  private readonly requests = new Map<number, { readonly text: string; readonly receiver: Receiver }>();
  private readonly channel: Channel;
  private stage: 'opening' | 'open' | 'closed' = 'opening';
  private lastId = AUTHENTICATE_ID;
  private linger: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly token: string | undefined,
    gameId: string | undefined,
    private readonly onRetired: () => void,
  ) {
    const query = gameId === undefined ? '' : `?game=${encodeURIComponent(gameId)}`;
    this.channel = openChannel(
      `${url.replace(/^http/i, 'ws')}/v1/socket${query}`,
      (text) => this.receive(text),
      (code, reason) => {
        this.hasLostCaller ||= TOKEN_ENDED.includes(code);
        this.close(unreachable(url, reason));
      },
    );
    this.closeIfIdle();
  }

  /** Gives the request's id. Its receiver is called until `forget` or an error. */
  send(request: object, receiver: Receiver): number {
    const id = ++this.lastId;
    const text = JSON.stringify({ ...request, id });
    clearTimeout(this.linger);
    this.requests.set(id, { text, receiver });
    if (this.stage === 'open') this.channel.send(text);
    return id;
  }

  /** The answer to a request that has no other messages. */
  ask(request: object, signal: AbortSignal): Promise<Message> {
    const sentAt = performance.now();
    return new Promise((resolve, reject) => {
      const id = this.send(request, {
        onMessage: (message) => {
          if (message.type !== 'answer') return;
          this.forget(id);
          resolve(message);
        },
        onError: reject,
      });
      onAbort(signal, () => {
        if (this.forget(id) && this.heardAt < sentAt) this.isInDoubt = true;
        reject(unreachable(this.url, signal.reason));
      });
    });
  }

  /** Ends a follow or a watch. */
  stop(id: number): void {
    if (this.requests.has(id) && this.stage === 'open') this.channel.send(JSON.stringify({ type: 'stop', id }));
    this.forget(id);
  }

  /** False if the request had already ended. */
  forget(id: number): boolean {
    const wasThere = this.requests.delete(id);
    if (wasThere) this.closeIfIdle();
    return wasThere;
  }

  /** Those who use it may go on, since each has its own limit on silence. */
  retire(): void {
    if (!this.isRetired) this.onRetired();
    this.isRetired = true;
  }

  private receive(text: string): void {
    if (this.stage === 'closed') return;
    const message = parseMessage(text);
    if (!message) {
      this.close(unreachable(this.url, 'a message was not JSON'));
      return;
    }
    const { type, id, heartbeatMs, problem } = message;
    this.heardAt = performance.now();
    this.isInDoubt = false;
    if (type === 'welcome') this.start();
    if (heartbeatMs && heartbeatMs !== this.heartbeatMs) {
      this.heartbeatMs = heartbeatMs;
      for (const { receiver } of this.requests.values()) receiver.onHeartbeatChange?.();
    }
    if (typeof id !== 'number') return;

    const error = type === 'error' ? errorFromProblem(problem) : null;
    const receiver = this.requests.get(id)?.receiver;
    if (id === AUTHENTICATE_ID) {
      if (error?.isTransient) this.close(error);
      else this.caller = error ? 'refused' : 'accepted';
    } else if (error) {
      // Until its commands in flight are answered, a socket whose token has ended refuses even a follow.
      if (this.caller === 'accepted' && TOKEN_REFUSED.includes(error.code)) {
        this.hasLostCaller = true;
        this.retire();
      }
      this.forget(id);
      receiver?.onError(error);
    } else receiver?.onMessage(message, text.length);
  }

  private start(): void {
    const { token, channel } = this;
    this.stage = 'open';
    if (token !== undefined) channel.send(JSON.stringify({ type: 'authenticate', id: AUTHENTICATE_ID, token }));
    for (const { text } of this.requests.values()) channel.send(text);
  }

  private closeIfIdle(): void {
    if (this.requests.size > 0) return;
    const close = (): void => this.close(unreachable(this.url, 'the socket was closed'));
    this.linger = setTimeout(close, this.isRetired ? 0 : LINGER_MS);
  }

  private close(error: OutflankError): void {
    if (this.stage === 'closed') return;
    this.stage = 'closed';
    clearTimeout(this.linger);
    this.retire();
    this.channel.close();
    const requests = [...this.requests.values()];
    this.requests.clear();
    for (const { receiver } of requests) receiver.onError(error);
  }
}

function parseMessage(text: string): Message | null {
  try {
    return JSON.parse(text) as Message | null;
  } catch {
    return null;
  }
}

function errorFromProblem(problem: ProblemFields = {}): OutflankError {
  const { status = 0, code = 'unexpected-answer', detail = '', retryAfter = 0 } = problem;
  return new OutflankError(status, code, detail, problem, retryAfter * 1000);
}
