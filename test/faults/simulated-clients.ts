import { EventEmitter, once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type GameState, type LogEvent, OutflankClient } from '@outflank/client';
import { Chance, seedFor } from '@outflank/rules';
import type { NodeName, Deployment } from './deployment';

const CONCURRENT_GAMES = 8;
const SUBSCRIBERS_PER_GAME = 2;
const MAX_MOVE_DELAY_MS = 120;

export interface PlayedGame {
  state: GameState;
  acknowledged: LogEvent[];
  /** The events that each subscriber received. */
  seen: LogEvent[][];
}

/** Players and subscribers on the ordinary client, behind a balancer that sends each try to either node. */
export class SimulatedClients {
  readonly games: PlayedGame[] = [];
  readonly counts = { commands: 0, unanswered: 0, unavailable: 0, brokenStreams: 0 };
  /** Rejects as soon as a client is refused, or gives up. */
  readonly failed: Promise<never>;
  private readonly events = new EventEmitter();
  private readonly controller = new AbortController();
  private readonly work: Promise<void>[] = [];
  private readonly client: OutflankClient;
  private readonly routes: Chance;
  private finishing = false;

  constructor(
    private readonly deployment: Deployment,
    private readonly seed: number,
  ) {
    const { signal } = this.controller;
    setMaxListeners(0, signal);
    const retry = { forMs: 300_000, firstDelayMs: 20, longestDelayMs: 1000 };
    this.client = new OutflankClient({ url: 'http://127.0.0.1', signal, retry, fetch: (sent) => this.balance(sent) });
    this.routes = new Chance(seedFor(seed, CONCURRENT_GAMES));
    this.failed = once(this.events, 'failed').then(([error]) => Promise.reject(error));
  }

  async start(): Promise<void> {
    const register = async (name) => this.client.with({ token: (await this.client.players.register(name)).token });
    const seats = { black: await register('Ada'), white: await register('Bo') };
    for (let index = 0; index < CONCURRENT_GAMES; index++)
      this.track(this.play(seats, new Chance(seedFor(this.seed, index))));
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
  }

  private next(event: string): Promise<unknown> {
    return once(this.events, event, { signal: this.controller.signal });
  }

  private track(work: Promise<void>): void {
    this.work.push(work.catch((error) => void (this.controller.signal.aborted || this.events.emit('failed', error))));
  }

  private async play(seats: Record<string, OutflankClient>, chance: Chance): Promise<void> {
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
      for (let count = 0; count < SUBSCRIBERS_PER_GAME; count++) this.track(this.subscribe(game));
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

  private async subscribe(game: PlayedGame): Promise<void> {
    const seen = [];
    game.seen.push(seen);
    const onOutage = (error) => void (error && this.counts.brokenStreams++);
    for await (const { state, ...event } of this.client.games.follow(game.state.id, { onOutage })) seen.push(event);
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
