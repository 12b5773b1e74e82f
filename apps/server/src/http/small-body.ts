import type { preParsingHookHandler, RouteOptions } from 'fastify';
import { HIDDEN_BODY, streamedLimitOf } from './streamed-body';

const SMALL_BYTES = 4096;

/** Node has checked the length, and emits no `end` if the client leaves before sending it all. */
const readSmallBody: preParsingHookHandler = (request, _reply, payload, done) => {
  const length = Number(request.raw.headers['content-length']);
  if (!(length <= SMALL_BYTES)) {
    done();
    return;
  }
  const pieces: Buffer[] = [];
  payload.on('data', (piece: Buffer) => pieces.push(piece));
  payload.on('end', () => {
    request.body = Buffer.concat(pieces);
    request.headers = HIDDEN_BODY;
    done();
  });
};

/** Fastify's own reader calls `AsyncResource.bind`, which on Node 20 lowers the rate of moves by a tenth or more. */
export function readSmallBodies(route: RouteOptions): void {
  if (route.method === 'POST' && !streamedLimitOf(route)) route.preParsing = readSmallBody;
}
