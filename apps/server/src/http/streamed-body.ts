import type { IncomingMessage } from 'node:http';
import { RouteConfig } from '@nestjs/platform-fastify';
import { Refused } from '@outflank/rules';
import type { onRequestHookHandler, RouteOptions } from 'fastify';
import { sendProblem } from './send-problem';

export interface BodyLimit {
  readonly bytes: number;
  /** The refusal's message for a larger body. */
  readonly detail: string;
}

/** Closing on a client that is still sending resets the connection, often before it has read the answer. */
const LINGER_MS = 5000;

/** The route reads the body itself, with `bodyOf`, so none of it is read before the caller is known. */
export const StreamedBody = (limit: BodyLimit): MethodDecorator => RouteConfig({ streamedBody: limit });

/** Fastify parses nothing where it sees no body. The true headers stay on `request.raw`. */
export const HIDDEN_BODY = { 'content-type': undefined, 'content-length': undefined, 'transfer-encoding': undefined };

export function streamedLimitOf(route: RouteOptions): BodyLimit | undefined {
  const config: { streamedBody?: BodyLimit } | undefined = route.config;
  return config?.streamedBody;
}

export function leaveBodyToRoute(route: RouteOptions): void {
  const limit = streamedLimitOf(route);
  if (!limit) return;
  const hideBody: onRequestHookHandler = (request, reply, done) => {
    reply.raw.once('finish', () => discardRest(request.raw));
    if (Number(request.headers['content-length']) > limit.bytes) {
      sendProblem(reply, tooLarge(limit));
      return;
    }
    request.headers = HIDDEN_BODY;
    done();
  };
  route.onRequest = [route.onRequest ?? [], hideBody].flat();
}

/** Leaving the loop early keeps the connection open for the answer. */
export async function* bodyOf(request: IncomingMessage, limit: BodyLimit): AsyncIterable<Buffer> {
  let size = 0;
  for await (const piece of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += piece.length;
    if (size > limit.bytes) throw tooLarge(limit);
    yield piece;
  }
}

const tooLarge = ({ detail }: BodyLimit): Refused => new Refused({ code: 'too-large', detail });

function discardRest(request: IncomingMessage): void {
  request.resume();
  if (request.complete) return;
  const hangUp = (): void => {
    if (!request.complete) request.socket.destroy();
  };
  setTimeout(hangUp, LINGER_MS).unref();
}
