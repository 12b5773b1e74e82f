import type { Socket } from 'node:net';
import { includedFields } from '@outflank/games';
import type { WebSocket } from 'ws';
import { invalidRequest } from '../http';
import { TOKEN_ENDED, type Closing } from './closings';
import { Follow } from './follow';
import { Inbox, type FrameKind, type FrameReader } from './inbox';
import { Liveness } from './liveness';
import { parseMessage, readMessage, usableIdOf } from './messages';
import type {
  AuthenticateMessage,
  ClientMessage,
  CommandMessage,
  FollowMessage,
  RequestId,
  WatchMessage,
} from './messages';
import { Outbox } from './outbox';
import { Replies, type Peer } from './replies';
import type { SocketServices } from './services';
import { Subscriptions, type Subscriber } from './subscriptions';
import { Watch } from './watch';

/** Parsed, a message can take twenty times its size. */
const MAX_BYTES_IN_FLIGHT = 256 * 1024;

const ID_IN_USE = invalidRequest({
  code: 'invalid-value',
  path: 'id',
  message: 'id was that of an open follow or watch, which has now ended. Give each request its own.',
});

const ALREADY_AUTHENTICATED = invalidRequest({
  code: 'invalid-value',
  path: 'type',
  message: 'This socket is already authenticated. Open another for another token.',
});

/** One client's socket: reads its requests, runs them, and closes it. */
export class Connection implements FrameReader, Subscriber {
  readonly outbox: Outbox;
  readonly replies: Replies;
  readonly liveness: Liveness;
  readonly subscriptions: Subscriptions;
  private readonly inbox: Inbox;
  private commandsInFlight = 0;
  private subscriptionsOpening = 0;
  private bytesInFlight = 0;
  private isAuthenticating = false;
  /** Set by a frame over the address's rate, until the next check. A flood then costs the node almost nothing. */
  private isOverRate = false;
  private closing: Closing | undefined;
  private stopWatchingToken: (() => void) | undefined;

  constructor(
    readonly services: SocketServices,
    readonly peer: Peer,
    private readonly ws: WebSocket,
    private readonly socket: Socket,
  ) {
    this.outbox = new Outbox(ws, socket);
    this.inbox = new Inbox(ws, this);
    this.replies = new Replies(services, peer, this.outbox);
    this.liveness = new Liveness(ws, this.outbox, services.settings);
    this.subscriptions = new Subscriptions(services, peer);

    ws.on('message', (data, isBinary) => this.receive(isBinary ? 'binary' : 'text', data as Buffer));
    ws.on('ping', (data) => this.receive('ping', data));
    ws.on('pong', (data) => this.receive('pong', data));
    // The library has already closed it, with the code for the client's fault.
    ws.on('error', () => this.release());
    ws.on('close', () => this.release());
    if (peer.token) this.watchToken(peer.token);
  }

  /** Called several times a second. A closing one is checked too: a peer may end its side, and then never read. */
  check(now: number): void {
    if (this.socket.destroyed) return;
    const fault = this.liveness.check(now);
    if (fault) {
      this.services.metrics.dropped[fault]++;
      this.cutOff();
    } else if (this.isOverRate) {
      this.isOverRate = false;
      this.inbox.resume();
    }
  }

  /** Ends follows and watches at once, and the connection when its commands in flight are answered. */
  close(closing: Closing): void {
    if (this.closing) return;
    this.closing = closing;
    this.subscriptions.endAll();
    this.proceed();
  }

  cutOff(): void {
    this.ws.terminate();
  }

  isReady(): boolean {
    if (this.isAuthenticating || this.isOverRate || this.bytesInFlight >= MAX_BYTES_IN_FLIGHT) return false;
    if (this.commandsInFlight + this.subscriptionsOpening >= this.services.settings.maxInFlight) return false;
    if (!this.outbox.hasRoom) this.outbox.whenRoom(this.inbox.resume);
    return this.outbox.hasRoom;
  }

  read(kind: FrameKind, data: Buffer): void {
    const overRate = this.services.limiter.countRequest(this.peer);
    if (overRate) this.isOverRate = true;
    if (kind === 'ping') this.outbox.pong(data);
    if (kind === 'ping' || kind === 'pong') return;

    const began = performance.now();
    let id: RequestId | null = null;
    let message: ClientMessage | undefined;
    try {
      const json = parseMessage(kind === 'text' ? data.toString() : null);
      id = usableIdOf(json);
      // An error with a follow's id means that it has ended, so any message with that id ends it.
      const wasOpen = id !== null && this.subscriptions.end(this.subscriptions.get(id));
      message = readMessage(json);
      if (message.type === 'stop') return;
      if (message.type === 'authenticate' && !this.peer.caller) this.peer.token = message.token;
      const refusal = overRate ?? this.closing?.refusal ?? (wasOpen ? ID_IN_USE : undefined);
      if (refusal) throw refusal;

      if (message.type === 'command') void this.command(message, began, data.length);
      else if (message.type === 'authenticate') void this.authenticate(message, began);
      else void this.subscribe(message, began, data.length);
    } catch (error) {
      this.replies.refuse(id, message, began, overRate ?? error);
    }
  }

  private receive(kind: FrameKind, data: Buffer): void {
    if (this.ws.readyState !== this.ws.OPEN) return;
    this.liveness.heard();
    this.inbox.add(kind, data);
  }

  private async authenticate(message: AuthenticateMessage, began: number): Promise<void> {
    if (this.peer.caller) {
      this.replies.refuse(message.id, message, began, ALREADY_AUTHENTICATED);
      return;
    }
    this.isAuthenticating = true;
    try {
      this.peer.caller = await this.services.access.authenticate(this.peer, message.token);
      this.watchToken(message.token);
      this.replies.answer(message, began, { role: this.peer.caller.role });
    } catch (error) {
      this.replies.refuse(message.id, message, began, error);
    }
    this.isAuthenticating = false;
    this.proceed();
  }

  private async command(message: CommandMessage, began: number, bytes: number): Promise<void> {
    const { access, commands, limiter } = this.services;
    const route = commands.byName[message.command];
    this.commandsInFlight++;
    this.bytesInFlight += bytes;
    try {
      const caller = await access.authenticate(this.peer, this.peer.token, route.roles);
      access.authorize(this.peer, route.operation, caller, route.roles);
      const { events, state } = await route.run(message, caller);
      if (route.isMove) limiter.creditMove(this.peer, caller, events[0]?.sequence);
      this.replies.answer(message, began, { events, ...includedFields(message.include, state) });
    } catch (error) {
      this.replies.refuse(message.id, message, began, error);
    }
    this.commandsInFlight--;
    this.bytesInFlight -= bytes;
    this.proceed();
  }

  private async subscribe(message: FollowMessage | WatchMessage, began: number, bytes: number): Promise<void> {
    const subscription = message.type === 'follow' ? new Follow(message, this) : new Watch(message, this);
    this.subscriptionsOpening++;
    this.bytesInFlight += bytes;
    try {
      this.subscriptions.add(subscription);
      const start = await subscription.open();
      this.replies.answer(message, began);
      start();
    } catch (error) {
      this.subscriptions.end(subscription);
      this.replies.refuse(message.id, message, began, error);
    }
    this.subscriptionsOpening--;
    this.bytesInFlight -= bytes;
    this.proceed();
  }

  private watchToken(token: string): void {
    if (this.ws.readyState !== this.ws.OPEN) return;
    this.stopWatchingToken = this.services.authenticator.watch(token, (why) => this.close(TOKEN_ENDED[why]));
  }

  /** After a request has been answered. */
  private proceed(): void {
    this.inbox.resume();
    if (!this.closing || this.commandsInFlight > 0) return;
    if (this.closing.isAnnounced) this.replies.error(null, undefined, this.closing.refusal);
    this.ws.close(this.closing.code, this.closing.reason);
    this.release();
  }

  private release(): void {
    this.stopWatchingToken?.();
    this.inbox.clear();
    this.subscriptions.endAll();
  }
}
