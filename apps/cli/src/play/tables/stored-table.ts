import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, type GameEvent, type OutflankClient, OutflankError } from '@outflank/client';
import type { PlayedGame } from '@outflank/records';
import { findEvent, fold, resolvedRulesOf, type Catalogue, type Recorded } from '@outflank/rules';
import { messageOf } from '../../failure';
import { botOnTurn, type Hint, latestState, namesAt, type State, type Table, type Watcher } from './table';

export interface Sitting {
  readonly id: string;
  readonly catalogue: Catalogue;
  /** Null for someone who only watches. */
  readonly playerId: string | null;
  /** The client for the command that is running, which Ctrl-C abandons. */
  readonly client: () => OutflankClient;
  /** Called when the terminal leaves the game. */
  readonly release: () => void;
}

const BOT_POLL_MS = 50;
const BOT_PATIENCE_MS = 60_000;

/** A game on a server. Its events come by the stream and in answers, in either order, and each is taken once. */
export class StoredTable implements Table {
  private readonly closing = new AbortController();
  private watcher: Watcher | undefined;

  private constructor(
    private readonly sitting: Sitting,
    readonly events: GameEvent[],
  ) {}

  static async open(sitting: Sitting): Promise<StoredTable> {
    return new StoredTable(sitting, await sitting.client().games.events(sitting.id));
  }

  get state(): State {
    return latestState(this.events);
  }

  get mine(): readonly string[] {
    const { seats } = this.state;
    return Object.keys(seats).filter((seat) => this.sitting.playerId && seats[seat]?.id === this.sitting.playerId);
  }

  watch(watcher: Watcher): void {
    this.watcher = watcher;
    this.follow().catch((error: unknown) => {
      this.watcher?.warn(`${messageOf(error)} Moves no longer appear by themselves: use \`refresh\`.`);
    });
  }

  async refresh(): Promise<void> {
    this.absorb(await this.games.events(this.sitting.id, this.state.version));
  }

  /** The move is for the position on the screen, and for no later one. */
  play(move: string): Promise<void> {
    const [{ id }, options] = [this.sitting, { expectedVersion: this.state.version }];
    return this.command(() => (move === 'pass' ? this.games.pass(id, options) : this.games.play(id, move, options)));
  }

  resign(): Promise<void> {
    return this.command(() => this.games.resign(this.sitting.id));
  }

  leave(): Promise<void> {
    return this.command(() => this.games.leave(this.sitting.id));
  }

  hint(bot: string | undefined): Promise<Hint> {
    this.requireSeat();
    return this.sitting.client().bots.hint({ gameId: this.sitting.id, bot });
  }

  async played(): Promise<PlayedGame> {
    const [events, players] = [[...this.events], namesAt(this.state)];
    const setup = findEvent(events, 'GameCreated')?.data;
    const gameType = setup && this.sitting.catalogue.gameType(setup.gameType);
    if (!gameType || setup.variant.name === null) throw new Error('This client does not know the rules of this game.');
    const variant = await this.sitting.client().variants.get(setup.variant.name, setup.variant.revision ?? undefined);

    const commands: Recorded[] = [];
    let from = 0;
    for (const [index, { command, state }] of events.entries()) {
      if (!state) continue;
      commands.push({ ...command, events: events.slice(from, index + 1) });
      from = index + 1;
    }
    const startedAt = events.find(({ type }) => type === 'GameStarted')?.at;
    const playedOn = setup.source ? setup.source.playedOn : (startedAt?.slice(0, 10) ?? null);
    return { rules: resolvedRulesOf(setup, variant), commands, game: fold(null, events, gameType), players, playedOn };
  }

  async letBotsMove(signal: AbortSignal): Promise<void> {
    let [version, since] = [this.state.version, Date.now()];
    while (botOnTurn(this.state) && !signal.aborted) {
      if (version !== this.state.version) [version, since] = [this.state.version, Date.now()];
      if (Date.now() - since > BOT_PATIENCE_MS) throw new Error('The bot has not moved yet. Try `refresh` later.');
      await sleep(BOT_POLL_MS);
    }
  }

  close(): void {
    this.watcher = undefined;
    this.closing.abort();
    this.sitting.release();
  }

  private get games(): OutflankClient['games'] {
    return this.sitting.client().games;
  }

  private requireSeat(): void {
    if (this.mine.length === 0) throw new Error('You have no seat in this game, so you can only watch it.');
  }

  private async command(send: () => Promise<Answer>): Promise<void> {
    this.requireSeat();
    const { events, state } = await send().catch(async (error: unknown) => {
      if (!(error instanceof OutflankError) || error.code !== 'version-conflict') throw error;
      await this.refresh();
      throw new Error('The game had moved on, so that was not played. Look at the board, and try again.');
    });
    const first = events[0]?.version ?? 0;
    if (first > this.state.version + 1) return this.refresh();
    this.absorb(events.map((event, index) => (index === events.length - 1 ? { ...event, state } : event)));
  }

  private async follow(): Promise<void> {
    const client = this.sitting.client().with({ signal: this.closing.signal });
    const onOutage = (error: OutflankError | null): void =>
      this.watcher?.warn(error ? 'The server is out of reach. Trying again.' : 'The server is back.');
    const command: GameEvent[] = [];
    for await (const event of client.games.follow(this.sitting.id, { after: this.state.version, onOutage })) {
      command.push(event);
      if (event.state) this.absorb(command.splice(0));
    }
  }

  private absorb(events: readonly GameEvent[]): void {
    const known = this.state.version;
    const fresh = events.filter(({ version }) => version > known);
    if (fresh.length === 0) return;
    this.events.push(...fresh);
    this.watcher?.changed(fresh, this.state);
  }
}
