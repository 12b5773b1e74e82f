import { isId, type Caller } from '@outflank/identity';
import { statusOf } from '../http/error-codes';
import { toRefusal } from '../http/failures';
import type { Client } from '../http/request';
import { problemText, retryAfterOf } from '../http/send-problem';
import { logAnswer } from '../logging/access-log';
import type { LogFields } from '../logging/request-fields';
import type { ClientMessage, RequestId } from './messages';
import type { Outbox } from './outbox';
import type { SocketServices } from './services';

/** Who is at the other end of a socket. */
export interface Peer {
  readonly client: Client | null;
  /** The upgrade's, by which the log knows everything on this socket. */
  readonly requestId: string;
  /** The last one offered, even if it was refused: a command then gets what HTTP would give that token. */
  token: string | undefined;
  caller: Caller | undefined;
}

/** The start of a message for a request, up to its own fields. */
export const headOf = (type: string, id: RequestId | null): string =>
  `{"type":"${type}","id":${typeof id === 'number' ? id : JSON.stringify(id)}`;

const nameOf = (message: ClientMessage | undefined): string =>
  message?.type === 'command' ? message.command : (message?.type ?? 'malformed');

/** Sends a request's answer or error, and records it in the metrics and the log. */
export class Replies {
  constructor(
    private readonly services: SocketServices,
    private readonly peer: Peer,
    private readonly outbox: Outbox,
  ) {}

  answer(message: ClientMessage, began: number, fields?: object): void {
    this.outbox.send(JSON.stringify({ type: 'answer', id: message.id, ...fields }));
    this.record(message, 200, began);
  }

  /** `message` is undefined if it could not be read. */
  refuse(id: RequestId | null, message: ClientMessage | undefined, began: number, error: unknown): void {
    this.record(message, this.error(id, message, error), began);
  }

  /** By itself, for an error that answers no request. Gives its status. */
  error(id: RequestId | null, message: ClientMessage | undefined, error: unknown): number {
    const refusal = toRefusal(error);
    const { code, detail, fields } = refusal;
    const status = statusOf(code);
    this.services.failures.report(error, refusal, `SOCKET ${nameOf(message)}`, () => this.logFields(message));
    const problem = problemText(
      { code, detail, fields: { ...fields, retryAfter: retryAfterOf(refusal) } },
      status >= 500 ? this.peer.requestId : undefined,
    );
    this.outbox.send(`${headOf('error', id)},"problem":${problem}}`);
    return status;
  }

  private record(message: ClientMessage | undefined, status: number, began: number): void {
    const ms = performance.now() - began;
    this.services.metrics.durations.observe({ request: nameOf(message), status }, ms / 1000);
    if (this.services.settings.logsRequests) logAnswer(this.logFields(message), status, ms);
  }

  /** The only fields of a message that may be logged. Its `id` is the client's own text. */
  private logFields(message: ClientMessage | undefined): LogFields {
    const gameId = message && 'gameId' in message ? message.gameId : undefined;
    return {
      requestId: this.peer.requestId,
      method: 'SOCKET',
      route: nameOf(message),
      gameId: gameId !== undefined && isId(gameId) ? gameId : undefined,
      callerId: this.peer.caller?.id,
      address: this.peer.client?.address,
    };
  }
}
