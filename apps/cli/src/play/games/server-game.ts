import { setTimeout as sleep } from 'node:timers/promises';
import { type CommandResult, type GameEvent, type OutflankClient, OutflankError } from '@outflank/client';
import type { PlayedGame } from '@outflank/records';
import { findEvent, fold, resolvedRulesOf, type Catalogue, type RecordedCommand } from '@outflank/rules';
import { messageOf } from '../../failure';
import { type DataRules, fetchDataRules } from './data-rules';
import {
  botOnTurn,
  type Guide,
  type Hint,
  latestState,
  playerNames,
  type PlayState,
  type OpenGame,
  type GameListener,
} from './open-game';

export interface ServerGameOptions {
  readonly id: string;
  readonly catalogue: Catalogue;
  /** Null for someone who only watches. */
  readonly playerId: string | null;
  /** The client for the command that is running, which Ctrl-C abandons. */
  readonly client: () => OutflankClient;
  /** Whether someone is there to abandon a move that cannot be sent. */
  readonly interactive: boolean;
  /** Called when the terminal leaves the game. */
  readonly release: () => void;
}

const UNTIL_STORED = { forMs: Infinity, exceptCodes: ['rules-unavailable'] };
const BOT_POLL_MS = 50;
const BOT_TIMEOUT_MS = 60_000;

/** A game on a server. Its events arrive on the stream and in responses, in either order, and each is added once. */
export class ServerGame implements OpenGame {
  private readonly closing = new AbortController();
  private listener: GameListener | undefined;

  private constructor(
    private readonly options: ServerGameOptions,
    readonly events: GameEvent[],
    readonly dataRules: DataRules,
  ) {}

  static async open(options: ServerGameOptions): Promise<ServerGame> {
    const events = await options.client().games.events(options.id);
    return new ServerGame(options, events, await fetchDataRules(options.client(), events));
  }

  get state(): PlayState {
    return latestState(this.events);
  }

  get mySeats(): readonly string[] {
    const { seats } = this.state;
    return Object.keys(seats).filter((seat) => this.options.playerId && seats[seat]?.id === this.options.playerId);
  }

  watch(listener: GameListener): void {
    this.listener = listener;
    this.follow().catch((error: unknown) => {
      this.listener?.warn(`${messageOf(error)} Moves no longer appear by themselves: use \`refresh\`.`);
    });
  }

  async refresh(): Promise<void> {
    this.addEvents(await this.games.events(this.options.id, this.state.version));
  }

  /** The move is for the position on the screen, and for no later one. */
  play(move: string): Promise<void> {
    const [{ id }, options] = [this.options, { expectedVersion: this.state.version }];
    const { games } = this.options.client().with({ retry: this.options.interactive ? UNTIL_STORED : {} });
    return this.command(() => (move === 'pass' ? games.pass(id, options) : games.play(id, move, options)));
  }

  resign(): Promise<void> {
    return this.command(() => this.games.resign(this.options.id));
  }

  offerDraw(options: { accept: boolean }): Promise<void> {
    return this.command(() => this.games.offerDraw(this.options.id, options));
  }

  declineDraw(): Promise<void> {
    return this.command(() => this.games.declineDraw(this.options.id));
  }

  claim(): Promise<void> {
    return this.command(() => this.games.claim(this.options.id));
  }

  leave(): Promise<void> {
    return this.command(() => this.games.leave(this.options.id));
  }

  hint(bot: string | undefined): Promise<Hint> {
    this.requireSeat();
    return this.options.client().bots.hint({ gameId: this.options.id, bot });
  }

  async guide(): Promise<Guide> {
    const [{ variants }, { gameType, variant }] = [this.options.client(), this.state];
    const [{ title, description, rules }, { gameTypes }] = await Promise.all([
      variants.guide(variant.name ?? gameType, { game: this.options.id }),
      variants.gameTypes(),
    ]);
    const known = gameTypes.find(({ id }) => id === gameType);
    return { title: title ?? known?.title ?? gameType, about: [known?.summary, description], rules };
  }

  /** The game as the server writes it. */
  async exported(format: string): Promise<string> {
    return (await this.options.client().files.export(this.options.id, format)).text;
  }

  async played(): Promise<PlayedGame> {
    const [events, players] = [[...this.events], playerNames(this.state)];
    const setup = findEvent(events, 'GameCreated')?.data;
    const gameType = setup && this.options.catalogue.gameType(setup.gameType);
    if (!gameType || setup.variant.name === null) throw new Error('This client does not know the rules of this game.');
    const variant = await this.options.client().variants.get(setup.variant.name, setup.variant.revision ?? undefined);

    const commands: RecordedCommand[] = [];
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

  async waitForBots(signal: AbortSignal): Promise<void> {
    let [version, since] = [this.state.version, Date.now()];
    while (botOnTurn(this.state) && !signal.aborted) {
      if (version !== this.state.version) [version, since] = [this.state.version, Date.now()];
      if (Date.now() - since > BOT_TIMEOUT_MS) throw new Error('The bot has not moved yet. Try `refresh` later.');
      await sleep(BOT_POLL_MS);
    }
  }

  close(): void {
    this.listener = undefined;
    this.closing.abort();
    this.options.release();
  }

  private get games(): OutflankClient['games'] {
    return this.options.client().games;
  }

  private requireSeat(): void {
    if (this.mySeats.length === 0) throw new Error('You have no seat in this game, so you can only watch it.');
  }

  private async command(send: () => Promise<CommandResult>): Promise<void> {
    this.requireSeat();
    const { events, state } = await send().catch(async (error: unknown) => {
      if (!(error instanceof OutflankError) || error.code !== 'version-conflict') throw error;
      await this.refresh();
      throw new Error('The game had moved on, so that was not played. Look at the board, and try again.');
    });
    const first = events[0]?.version ?? 0;
    // Time given back, a draw offer or another seat's resignation, may have come before the move.
    if (first > this.state.version + 1) return this.refresh();
    this.addEvents(events.map((event, index) => (index === events.length - 1 ? { ...event, state } : event)));
  }

  private async follow(): Promise<void> {
    const client = this.options.client().with({ signal: this.closing.signal });
    const onOutage = (error: OutflankError | null): void =>
      this.listener?.warn(error ? 'The server is out of reach. Trying again.' : 'The server is back.');
    const command: GameEvent[] = [];
    const options = { after: this.state.version, everyState: true, onOutage };
    for await (const event of client.games.follow(this.options.id, options)) {
      command.push(event);
      if (event.state) this.addEvents(command.splice(0));
    }
  }

  private addEvents(events: readonly GameEvent[]): void {
    const known = this.state.version;
    const fresh = events.filter(({ version }) => version > known);
    if (fresh.length === 0) return;
    this.events.push(...fresh);
    this.listener?.changed(fresh, this.state);
  }
}
