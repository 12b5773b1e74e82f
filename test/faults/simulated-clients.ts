import { EventEmitter, once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type GameState, type LogEvent, OutflankClient } from '@outflank/client';
import { Chance, seedFor } from '@outflank/rules';
import type { NodeName, Deployment } from './deployment';
import { SocketBalancer } from './socket-balancer';

const CONCURRENT_GAMES = 8;
const MAX_MOVE_DELAY_MS = 120;
const RETRY = { forMs: 300_000, firstDelayMs: 20, longestDelayMs: 1000 };

export interface PlayedGame {
  state: GameState;
  acknowledged: LogEvent[];
  /** The events that each subscriber received. */
  seen: LogEvent[][];
}

/**
 * Players and subscribers on the ordinary client, behind balancers that send each try, or each socket, to either node.
 * Half of the players use sockets. Each game has one subscriber on a stream and one on a socket.
 */
export class SimulatedClients {
  readonly games: PlayedGame[] = [];
  readonly counts = { commands: 0, unanswered: 0, unavailable: 0, brokenStreams: 0 };
  readonly sockets: SocketBalancer;
  /** Rejects as soon as a client is refused, or gives up. */
  readonly failed: Promise<never>;
  private readonly events = new EventEmitter();
  private readonly controller = new AbortController();
  private readonly work: Promise<void>[] = [];
  private readonly routes: Chance;
  private url: string;
  private finishing = false;

  constructor(
    private readonly deployment: Deployment,
    private readonly seed: number,
  ) {
    setMaxListeners(0, this.controller.signal);
    this.sockets = new SocketBalancer(deployment, (name) => this.events.emit(`command to ${name}`));
    this.routes = new Chance(seedFor(seed, CONCURRENT_GAMES));
    this.failed = once(this.events, 'failed').then(([error]) => Promise.reject(error));
  }

  async start(): Promise<void> {
    this.url = await this.sockets.listen();
    const anyone = this.clientOn('http');
    const [ada, bo] = [await anyone.players.register('Ada'), await anyone.players.register('Bo')];
    for (let index = 0; index < CONCURRENT_GAMES; index++) {
      // Two games are all on HTTP, two all on sockets, and the rest have a player on each.
      const black = this.clientOn(index & 1 ? 'socket' : 'http', ada.token);
      const white = this.clientOn(index & 2 ? 'socket' : 'http', bo.token);
      const subscribers = [anyone, index & 1 ? black : this.clientOn('socket')];
      this.track(this.play({ black, white }, subscribers, new Chance(seedFor(this.seed, index))));
    }
  }

  /** Commands whose connection broke before their answer, on either transport. */
  get unanswered(): number {
    return this.counts.unanswered + this.sockets.counts.unanswered;
  }

  async acknowledged(commands: number): Promise<void> {
    for (const target = this.counts.commands + commands; this.counts.commands < target;)
      await this.next('acknowledged');
  }

  /** Resolves when a command is sent to that node, before it is answered. */
  commandTo(node: NodeName): Promise<unknown> {
    return this.next(`command to ${node}`);
  }

  /** Resigns every game, and waits for every subscriber to read to the end. */
  async finish(): Promise<void> {
    this.finishing = true;
    for (const work of this.work) await work;
  }

  abort(): void {
    this.controller.abort();
    this.sockets.close();
  }

  private clientOn(transport: 'http' | 'socket', token?: string): OutflankClient {
    const { url, controller } = this;
    const fetch = (sent: Request) => this.balance(sent);
    return new OutflankClient({ url, token, transport, signal: controller.signal, retry: RETRY, fetch });
  }

  private next(event: string): Promise<unknown> {
    return once(this.events, event, { signal: this.controller.signal });
  }

  private track(work: Promise<void>): void {
    this.work.push(work.catch((error) => void (this.controller.signal.aborted || this.events.emit('failed', error))));
  }

  private async play(
    seats: Record<string, OutflankClient>,
    subscribers: OutflankClient[],
    chance: Chance,
  ): Promise<void> {
    while (!this.finishing) {
      const game: PlayedGame = { state: null, acknowledged: [], seen: [] };
      const note = ({ events, state }) => {
        game.state = state;
        game.acknowledged.push(...events);
        this.counts.commands++;
        this.events.emit('acknowledged');
      };
      note(await seats.black.games.create({ seat: 'black' }));
      this.games.push(game);
      const { id } = game.state;
      for (const client of subscribers) this.track(this.subscribe(client, game));
      note(await seats.white.games.join(id));

      // About half of the games are played out.
      const resignsAt = chance.below(120);
      while (game.state.status !== 'ended') {
        const { turn, ply, canPass, legalMoves } = game.state;
        const { games } = seats[turn];
        // Play slows down while a node starts, which on a small machine needs the processor.
        await sleep(chance.below(MAX_MOVE_DELAY_MS) * (Object.keys(this.deployment.nodes).length < 2 ? 10 : 1));
        if (this.finishing || ply >= resignsAt) note(await games.resign(id));
        else note(await (canPass ? games.pass(id) : games.play(id, chance.pick(legalMoves))));
      }
    }
  }

  private async subscribe(client: OutflankClient, game: PlayedGame): Promise<void> {
    const seen = [];
    game.seen.push(seen);
    const onOutage = (error) => void (error && this.counts.brokenStreams++);
    for await (const { state, ...event } of client.games.follow(game.state.id, { onOutage })) seen.push(event);
  }

  private async balance(request: Request): Promise<Response> {
    const { method, headers, signal } = request;
    const body = (await request.text()) || undefined;
    const name = this.routes.pick(['local', 'remote'] as const);
    const node = this.deployment.nodes[name];
    // Its port may be another program's by now.
    if (!node) throw new Error(`The ${name} node is down.`);

    const { pathname, search } = new URL(request.url);
    const answer = fetch(node.url + pathname + search, { method, headers, body, signal });
    if (method === 'POST') this.events.emit(`command to ${name}`);
    const response = await answer.catch((error) => {
      if (method === 'POST') this.counts.unanswered++;
      throw error;
    });
    if (response.status === 503) this.counts.unavailable++;
    return response;
  }
}
