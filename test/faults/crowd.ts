import { EventEmitter, once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type GameState, type LogEvent, OutflankClient } from '@outflank/client';
import { Chance, seedFor } from '@outflank/rules';
import type { NodeName, Site } from './site';

const TABLES = 8;
const SUBSCRIBERS_A_GAME = 2;
const LONGEST_THOUGHT_MS = 120;

export interface PlayedGame {
  state: GameState;
  acknowledged: LogEvent[];
  /** By each subscriber. */
  seen: LogEvent[][];
}

/** Players and subscribers on the ordinary client, behind a balancer that sends each try to either node. */
export class Crowd {
  readonly games: PlayedGame[] = [];
  readonly tally = { commands: 0, unanswered: 0, unavailable: 0, brokenStreams: 0 };
  /** Rejects as soon as a client is refused, or gives up. */
  readonly failed: Promise<never>;
  private readonly happenings = new EventEmitter();
  private readonly over = new AbortController();
  private readonly work: Promise<void>[] = [];
  private readonly client: OutflankClient;
  private readonly routes: Chance;
  private leaving = false;

  constructor(
    private readonly site: Site,
    private readonly seed: number,
  ) {
    const { signal } = this.over;
    setMaxListeners(0, signal);
    const retry = { forMs: 300_000, firstDelayMs: 20, longestDelayMs: 1000 };
    this.client = new OutflankClient({ url: 'http://127.0.0.1', signal, retry, fetch: (sent) => this.balance(sent) });
    this.routes = new Chance(seedFor(seed, TABLES));
    this.failed = once(this.happenings, 'failed').then(([error]) => Promise.reject(error));
  }

  async arrive(): Promise<void> {
    const seated = async (name) => this.client.with({ token: (await this.client.players.register(name)).token });
    const seats = { black: await seated('Ada'), white: await seated('Bo') };
    for (let table = 0; table < TABLES; table++) this.track(this.play(seats, new Chance(seedFor(this.seed, table))));
  }

  async acknowledged(commands: number): Promise<void> {
    for (const target = this.tally.commands + commands; this.tally.commands < target;) await this.next('acknowledged');
  }

  /** Resolves as a command leaves for that node, before it can be answered. */
  commandTo(node: NodeName): Promise<unknown> {
    return this.next(`command to ${node}`);
  }

  /** Every table resigns, and every subscriber reads to the end. */
  async leave(): Promise<void> {
    this.leaving = true;
    for (const work of this.work) await work;
  }

  abort(): void {
    this.over.abort();
  }

  private next(happening: string): Promise<unknown> {
    return once(this.happenings, happening, { signal: this.over.signal });
  }

  private track(work: Promise<void>): void {
    this.work.push(work.catch((error) => void (this.over.signal.aborted || this.happenings.emit('failed', error))));
  }

  private async play(seats: Record<string, OutflankClient>, chance: Chance): Promise<void> {
    while (!this.leaving) {
      const game: PlayedGame = { state: null, acknowledged: [], seen: [] };
      const note = ({ events, state }) => {
        game.state = state;
        game.acknowledged.push(...events);
        this.tally.commands++;
        this.happenings.emit('acknowledged');
      };
      note(await seats.black.games.create({ seat: 'black' }));
      this.games.push(game);
      const { id } = game.state;
      for (let count = 0; count < SUBSCRIBERS_A_GAME; count++) this.track(this.subscribe(game));
      note(await seats.white.games.join(id));

      // About half of the games are played out.
      const resignsAt = chance.below(120);
      while (game.state.status !== 'ended') {
        const { turn, ply, canPass, legalMoves } = game.state;
        const { games } = seats[turn];
        // Play slows down while a node starts, which on a small machine needs the processor.
        await sleep(chance.below(LONGEST_THOUGHT_MS) * (Object.keys(this.site.nodes).length < 2 ? 10 : 1));
        if (this.leaving || ply >= resignsAt) note(await games.resign(id));
        else note(await (canPass ? games.pass(id) : games.play(id, chance.pick(legalMoves))));
      }
    }
  }

  private async subscribe(game: PlayedGame): Promise<void> {
    const seen = [];
    game.seen.push(seen);
    const onOutage = (error) => void (error && this.tally.brokenStreams++);
    for await (const { state, ...event } of this.client.games.follow(game.state.id, { onOutage })) seen.push(event);
  }

  private async balance(request: Request): Promise<Response> {
    const { method, headers, signal } = request;
    const body = (await request.text()) || undefined;
    const name = this.routes.pick(['keeper', 'guest'] as const);
    const node = this.site.nodes[name];
    // Its port may be another program's by now.
    if (!node) throw new Error(`The ${name} is down.`);

    const { pathname, search } = new URL(request.url);
    const answer = fetch(node.url + pathname + search, { method, headers, body, signal });
    if (method === 'POST') this.happenings.emit(`command to ${name}`);
    const response = await answer.catch((error) => {
      if (method === 'POST') this.tally.unanswered++;
      throw error;
    });
    if (response.status === 503) this.tally.unavailable++;
    return response;
  }
}
