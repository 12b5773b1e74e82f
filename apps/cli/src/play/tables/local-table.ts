import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { allowanceMs, askBot, findBot, strongestBot } from '@outflank/bots';
import type { PlayedGame } from '@outflank/records';
import {
  commandFor,
  composeRules,
  deadlineOf,
  decide,
  fold,
  isLate,
  Refused,
  seedFor,
  unstoredStateOf,
} from '@outflank/rules';
import type { Catalogue, Command, Game, Match, Recorded, ResolvedRules, Rules } from '@outflank/rules';
import {
  botOnTurn,
  type Hint,
  latestState,
  namesAt,
  type State,
  type Table,
  type TableEvent,
  type Watcher,
} from './table';

/** All that a game in memory is, as plain JSON. */
export interface LocalGame {
  readonly rules: ResolvedRules;
  readonly commands: readonly Recorded[];
  /** The seat of the person, and the bot that has the others. Null where one hand plays all sides. */
  readonly against: { readonly seat: string; readonly bot: string } | null;
  /** What the file said, for a game that was loaded from one. */
  readonly heading?: Pick<PlayedGame, 'players' | 'playedOn'> | undefined;
}

/** The prompt is deaf while a bot thinks. */
const LONGEST_THOUGHT_MS = 3000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const localGameOf = (match: Match, against: LocalGame['against']): LocalGame => ({
  rules: match.rules.resolved,
  commands: match.steps.map(({ last }) => last),
  against,
});

/** A game with no server: the kernel decides each command here, on this machine's time. */
export class LocalTable implements Table {
  readonly events: TableEvent[] = [];
  readonly rules: Rules;
  private readonly commands: Recorded[] = [];
  private readonly against: LocalGame['against'];
  private readonly heading: LocalGame['heading'];
  private readonly seed = randomInt(2 ** 31);
  private game!: Game;
  private watcher: Watcher | undefined;
  private flagTimer: NodeJS.Timeout | undefined;

  constructor(catalogue: Catalogue, { rules, commands, against, heading }: LocalGame) {
    this.rules = composeRules(catalogue, rules);
    this.against = against;
    this.heading = heading;
    if (against) findBot(this.rules.gameType, against.bot);
    for (const command of commands) this.record(command);
  }

  get state(): State {
    return latestState(this.events);
  }

  get mine(): readonly string[] {
    return this.against ? [this.against.seat] : this.game.setup.seats;
  }

  get kept(): LocalGame {
    const { rules, commands, against, heading } = this;
    return { rules: rules.resolved, commands, against, ...(heading && { heading }) };
  }

  played(): Promise<PlayedGame> {
    const { rules, commands, game, heading } = this;
    const players = { ...heading?.players, ...namesAt(this.state) };
    const playedOn = heading ? heading.playedOn : new Date().toISOString().slice(0, 10);
    return Promise.resolve({ rules: rules.resolved, commands: [...commands], game, players, playedOn });
  }

  watch(watcher: Watcher): void {
    this.watcher = watcher;
    this.watchClock();
  }

  refresh(): Promise<void> {
    this.tell(() => this.dropFlag());
    return Promise.resolve();
  }

  async play(move: string): Promise<void> {
    const { turn } = this.game;
    await this.refresh();
    // The flag fell while the move was typed, and with three players it must not be made for the next.
    if (this.game.turn !== turn) throw new Error('That came too late.');
    if (botOnTurn(this.state)) throw new Error('It is not your turn. `refresh` lets the bot move.');
    this.tell(() => this.take(commandFor(move)));
  }

  async resign(): Promise<void> {
    await this.refresh();
    this.tell(() => this.take({ type: 'Resign', actor: null, seat: this.against?.seat }));
  }

  hint(bot = strongestBot(this.rules.gameType).id): Promise<Hint> {
    return Promise.resolve(this.ask(bot));
  }

  async letBotsMove(signal: AbortSignal): Promise<void> {
    for (;;) {
      // Lets Ctrl-C through.
      await setImmediate();
      const bot = botOnTurn(this.state);
      if (bot === undefined || signal.aborted) return;
      const { move } = this.ask(bot);
      this.tell(() => this.dropFlag() || this.take(commandFor(move)));
    }
  }

  close(): void {
    this.watcher = undefined;
    clearTimeout(this.flagTimer);
  }

  private ask(bot: string): Hint {
    const { game, rules, seed } = this;
    const until = Date.now() + Math.min(LONGEST_THOUGHT_MS, allowanceMs({ game, rules }, Date.now()));
    return askBot({ game, rules }, { bot, seed }, () => Date.now() > until);
  }

  private dropFlag(): boolean {
    const hasFallen = isLate(this.game, Date.now());
    if (hasFallen) this.take({ type: 'Timeout', actor: null });
    return hasFallen;
  }

  private watchClock(): void {
    clearTimeout(this.flagTimer);
    const left = deadlineOf(this.game) - Date.now();
    if (!this.watcher || left === Infinity) return;
    const check = (): void => {
      this.refresh()
        .then(() => this.letBotsMove(new AbortController().signal))
        .catch((error: unknown) => this.watcher?.warn(String(error)));
    };
    this.flagTimer = setTimeout(check, Math.max(0, Math.min(left, LONGEST_TIMER_MS))).unref();
  }

  private tell(act: () => unknown): void {
    const known = this.events.length;
    act();
    if (this.events.length > known) this.watcher?.changed(this.events.slice(known), this.state);
    this.watchClock();
  }

  private take(command: Command): void {
    const { game, rules, seed } = this;
    const decision = decide(game, command, rules, { seed: seedFor(seed, game.version), now: Date.now() });
    if (!decision.ok) throw new Refused(decision.refusal);
    this.record({ type: command.type, actor: command.actor, events: decision.events });
  }

  private record(command: Recorded): void {
    const { events } = command;
    this.game = fold(this.commands.length === 0 ? null : this.game, events, this.rules.gameType);
    this.commands.push(command);
    const state = stateOf(this.game, this.rules, this.against);
    const told = events.map((event, index) => ({ ...event, ...(index === events.length - 1 && { state }) }));
    this.events.push(...(told as TableEvent[]));
  }
}

/** The seats are held as this session plays them, whoever held them in a file that the game came from. */
function stateOf(game: Game, rules: Rules, against: LocalGame['against']): State {
  const bot = against && { id: against.bot, version: findBot(rules.gameType, against.bot).version };
  const players = game.setup.seats.map(
    (seat) => [seat, { playerId: null, bot: seat === against?.seat ? null : bot }] as const,
  );
  return unstoredStateOf({ ...game, players: Object.fromEntries(players) }, rules) as State;
}
