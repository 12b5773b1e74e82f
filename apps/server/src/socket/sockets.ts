import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown, type OnModuleDestroy } from '@nestjs/common';
import { formatCount } from '@outflank/records';
import { Refused } from '@outflank/rules';
import { WebSocket, WebSocketServer } from 'ws';
import { invalidRequest } from '../http';
import { GRACE_MS } from '../http/graceful-close';
import { MAX_BODY_BYTES } from '../http/json-body';
import { problemText } from '../http/send-problem';
import { STOPPING } from './closings';
import { Connection } from './connection';
import { headOf, type Peer } from './replies';
import { SocketServices } from './services';

const CONNECTIONS_PER_TURN = 128;
/** How long a peer has to return a close frame. */
const CLOSE_TIMEOUT_MS = 2000;

const MESSAGE_TOO_BIG = 1009;
const TOO_LARGE = {
  code: 'too-large',
  detail: `A message is larger than ${MAX_BODY_BYTES / 2 ** 20} MB. Send smaller ones.`,
};

/** The library closes on a large message with a bare code. */
class ExplainedSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    const isTooLarge = code === MESSAGE_TOO_BIG && reason === undefined;
    if (isTooLarge) this.send(`${headOf('error', null)},"problem":${problemText(TOO_LARGE)}}`);
    super.close(code, isTooLarge ? TOO_LARGE.detail : reason);
  }
}

const SERVER_OPTIONS = {
  noServer: true,
  clientTracking: false,
  // Compression would take some hundred kB for each connection.
  perMessageDeflate: false,
  // A ping counts as a request, and waits its turn like one.
  autoPong: false,
  maxPayload: MAX_BODY_BYTES,
  closeTimeout: CLOSE_TIMEOUT_MS,
  WebSocket: ExplainedSocket,
};

/** This node's open sockets. One timer serves them all. */
@Injectable()
export class Sockets implements OnModuleDestroy, OnApplicationShutdown {
  private readonly server = new WebSocketServer(SERVER_OPTIONS);
  private readonly connections = new Set<Connection>();
  private readonly requestIds = new WeakMap<IncomingMessage, string>();
  private checkTimer: NodeJS.Timeout | undefined;
  private graceTimer: NodeJS.Timeout | undefined;

  constructor(private readonly services: SocketServices) {
    this.server.on('headers', (headers, request) =>
      headers.push(`X-Request-Id: ${this.requestIds.get(request) ?? ''}`),
    );
    // Thrown through `handleUpgrade`, which checks a handshake before it returns.
    this.server.on('wsClientError', ({ message }) => {
      throw invalidRequest({
        code: 'malformed-request',
        path: '',
        message: `The WebSocket handshake is not valid: ${message}.`,
      });
    });
  }

  /** Completes the handshake, or throws a refusal with nothing written. */
  accept(request: IncomingMessage, peer: Peer): void {
    const { settings, limiter } = this.services;
    if (this.services.isStopping) throw STOPPING.refusal;
    if (this.connections.size >= settings.maxSockets) {
      const detail = `This node already has ${formatCount(settings.maxSockets)} sockets open. Try again in a moment.`;
      throw new Refused({ code: 'unavailable', detail });
    }
    const refused = limiter.hold('sockets', peer);
    if (refused) throw refused;
    this.requestIds.set(request, peer.requestId);
    const size = this.connections.size;
    try {
      this.server.handleUpgrade(request, request.socket, Buffer.alloc(0), (ws) => this.add(ws, request.socket, peer));
    } finally {
      if (this.connections.size === size) limiter.release('sockets', peer);
    }
  }

  /** In the first step of a shutdown, so that clients move to another node at once. The HTTP server waits for them. */
  onModuleDestroy(): void {
    this.graceTimer ??= setTimeout(() => void this.forEach((connection) => connection.cutOff()), GRACE_MS);
    this.services.isStopping = true;
    void this.forEach((connection) => connection.close(STOPPING));
  }

  onApplicationShutdown(): void {
    clearTimeout(this.graceTimer);
  }

  private add(ws: WebSocket, socket: Socket, peer: Peer): void {
    const connection = new Connection(this.services, peer, ws, socket);
    this.services.metrics.open = this.connections.add(connection).size;
    ws.on('close', () => {
      this.connections.delete(connection);
      this.services.metrics.open = this.connections.size;
      this.services.limiter.release('sockets', peer);
    });
    if (!this.checkTimer) this.scheduleCheck();
  }

  private scheduleCheck(): void {
    this.checkTimer = setTimeout(() => void this.checkAll(), this.services.settings.checkMs).unref();
  }

  private async checkAll(): Promise<void> {
    await this.forEach((connection, now) => connection.check(now));
    if (this.connections.size > 0) this.scheduleCheck();
    else this.checkTimer = undefined;
  }

  /** In slices, with commands served in between. */
  private async forEach(visit: (connection: Connection, now: number) => void): Promise<void> {
    let [visited, now] = [0, performance.now()];
    for (const connection of this.connections) {
      visit(connection, now);
      if (++visited % CONNECTIONS_PER_TURN > 0) continue;
      await nextTurn();
      now = performance.now();
    }
  }
}
