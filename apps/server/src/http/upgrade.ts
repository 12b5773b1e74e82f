import { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply } from 'fastify';

export const SOCKET_ROUTE = '/v1/socket';
export const SWITCHED = 101;

/**
 * Node gives every request with an Upgrade header to the 'upgrade' listener, with its body unread. Java's HttpClient
 * and `curl --http2` send `Upgrade: h2c` with ordinary requests, so only a WebSocket to its own route counts here.
 */
export class SelectiveUpgrade extends IncomingMessage {
  /** Only declared, since Node's constructor sets it before a field would be defined. */
  declare private asksForUpgrade: boolean | null;

  get upgrade(): boolean {
    if (!this.asksForUpgrade) return false;
    if (this.method !== 'GET') return this.method === 'CONNECT';
    return this.headers.upgrade?.toLowerCase() === 'websocket' && this.url?.split('?')[0] === SOCKET_ROUTE;
  }

  set upgrade(asks: boolean | null) {
    this.asksForUpgrade = asks;
  }
}

export const isUpgrade = (request: IncomingMessage): boolean => request instanceof SelectiveUpgrade && request.upgrade;

function destroySocket(this: Socket): void {
  this.destroy();
}

/** Sends an upgrade through the router, so that it meets the same hooks, rates and problems as any request. */
export function routeUpgrades(fastify: FastifyInstance): void {
  fastify.server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    // Node has taken its own listener off.
    socket.on('error', destroySocket);
    if (head.length > 0) socket.unshift(head);
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    try {
      response.assignSocket(socket);
    } catch {
      // It was pipelined behind a request that is still being answered.
      socket.destroy();
      return;
    }
    response.once('finish', () => socket.destroySoon());
    fastify.routing(request, response);
  });
}

/** Ends the request's life as HTTP, once its connection speaks another protocol. */
export function finishUpgrade({ raw: response }: FastifyReply, socket: Socket): void {
  response.statusCode = SWITCHED;
  response.detachSocket(socket);
  response.emit('close');
}
