import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { allowanceMs, askBot, findBot, strongestBot } from '@outflank/bots';
import type { PlayedGame } from '@outflank/records';
import {
  awaitsFirstMove,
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
import type { Catalogue, Command, Game, Match, RecordedCommand, ResolvedRules, Rules } from '@outflank/rules';
import { type DataRules, dataRulesOf } from './data-rules';
import {
  botOnTurn,
  type Hint,
  latestState,
  playerNames,
  type PlayState,
  type OpenGame,
  type PlayEvent,
  type GameListener,
} from './open-game';

/** A game in memory, as plain JSON. */
export interface GameSnapshot {
  readonly rules: ResolvedRules;
  readonly commands: readonly RecordedCommand[];
  /** The person's seat, and the bot that plays the others. Null where one person plays every side. */
  readonly against: { readonly seat: string; readonly bot: string } | null;
  /** The players and date of a game that was loaded from a file. */
  readonly heading?: Pick<PlayedGame, 'players' | 'playedOn'> | undefined;
}

/** The prompt takes no input while a bot searches. */
const MAX_SEARCH_MS = 3000;
const MAX_TIMER_MS = 2 ** 31 - 1;

export const snapshotOf = (match: Match, against: GameSnapshot['against']): GameSnapshot => ({
  rules: match.rules.resolved,
  commands: match.steps.map(({ last }) => last),
  against,
});

/** A game with no server: the kernel decides each command here, on this machine's time. */
export class MemoryGame implements OpenGame {
  readonly events: PlayEvent[] = [];
  readonly rules: Rules;
  readonly dataRules: DataRules;
  private readonly commands: RecordedCommand[] = [];
  private readonly against: GameSnapshot['against'];
  private readonly heading: GameSnapshot['heading'];
  private readonly seed = randomInt(2 ** 31);
  private game!: Game;
  private listener: GameListener | undefined;
  private timeoutTimer: NodeJS.Timeout | undefined;

  constructor(catalogue: Catalogue, { rules, commands, against, heading }: GameSnapshot) {
    this.rules = composeRules(catalogue, rules);
    this.dataRules = dataRulesOf(rules);
    this.against = against;
    this.heading = heading;
    if (against) findBot(this.rules.gameType, against.bot);
    for (const command of commands) this.record(command);
  }

  get state(): PlayState {
    return latestState(this.events);
  }

  get mySeats(): readonly string[] {
    return this.against ? [this.against.seat] : this.game.setup.seats;
  }

  get snapshot(): GameSnapshot {
    const { rules, commands, against, heading } = this;
    return { rules: rules.resolved, commands, against, ...(heading && { heading }) };
  }

  played(): Promise<PlayedGame> {
    const { rules, commands, game, heading } = this;
    const players = { ...heading?.players, ...playerNames(this.state) };
    const playedOn = heading ? heading.playedOn : new Date().toISOString().slice(0, 10);
    return Promise.resolve({ rules: rules.resolved, commands: [...commands], game, players, playedOn });
  }

  watch(listener: GameListener): void {
    this.listener = listener;
    this.watchClock();
  }

  refresh(): Promise<void> {
    this.reportChanges(() => this.applyTimeout());
    return Promise.resolve();
  }

  async play(move: string): Promise<void> {
    const { turn } = this.game;
    await this.refresh();
    // The clock timed out while the move was typed. With three players, it must not be played for the next seat.
    if (this.game.turn !== turn) throw new Error('That came too late.');
    if (botOnTurn(this.state)) throw new Error('It is not your turn. `refresh` lets the bot move.');
    this.reportChanges(() => this.execute(commandFor(move)));
  }

  async resign(): Promise<void> {
    await this.refresh();
    this.reportChanges(() => this.execute({ type: 'Resign', actor: null, seat: this.against?.seat }));
  }

  hint(bot = strongestBot(this.rules.gameType).id): Promise<Hint> {
    return Promise.resolve(this.search(bot));
  }

  async waitForBots(signal: AbortSignal): Promise<void> {
    for (;;) {
      // Lets Ctrl-C through.
      await setImmediate();
      const bot = botOnTurn(this.state);
      if (bot === undefined || signal.aborted) return;
      const { move } = this.search(bot);
      this.reportChanges(() => this.applyTimeout() || this.execute(commandFor(move)));
    }
  }

  close(): void {
    this.listener = undefined;
    clearTimeout(this.timeoutTimer);
  }

  private search(bot: string): Hint {
    const { game, rules, seed } = this;
    const until = Date.now() + Math.min(MAX_SEARCH_MS, allowanceMs({ game, rules }, Date.now()));
    return askBot({ game, rules }, { bot, seed }, () => Date.now() > until);
  }

  private applyTimeout(): boolean {
    if (!isLate(this.game, Date.now())) return false;
    if (awaitsFirstMove(this.game)) this.execute({ type: 'Abort', actor: null, reason: 'aborted' });
    else this.execute({ type: 'Timeout', actor: null });
    return true;
  }

  private watchClock(): void {
    clearTimeout(this.timeoutTimer);
    const left = deadlineOf(this.game) - Date.now();
    if (!this.listener || left === Infinity) return;
    const check = (): void => {
      this.refresh()
        .then(() => this.waitForBots(new AbortController().signal))
        .catch((error: unknown) => this.listener?.warn(String(error)));
    };
    this.timeoutTimer = setTimeout(check, Math.max(0, Math.min(left, MAX_TIMER_MS))).unref();
  }

  private reportChanges(act: () => unknown): void {
    const known = this.events.length;
    act();
    if (this.events.length > known) this.listener?.changed(this.events.slice(known), this.state);
    this.watchClock();
  }

  private execute(command: Command): void {
    const { game, rules, seed } = this;
    const decision = decide(game, command, rules, { seed: seedFor(seed, game.version), now: Date.now() });
    if (!decision.ok) throw new Refused(decision.refusal);
    this.record({ type: command.type, actor: command.actor, events: decision.events });
  }

  private record(command: RecordedCommand): void {
    const { events } = command;
    this.game = fold(this.commands.length === 0 ? null : this.game, events, this.rules.gameType);
    this.commands.push(command);
    const state = stateOf(this.game, this.rules, this.against);
    const withState = events.map((event, index) => ({ ...event, ...(index === events.length - 1 && { state }) }));
    this.events.push(...(withState as PlayEvent[]));
  }
}

/** Shows this session's person and bot in the seats, even if the game came from a file with other players. */
function stateOf(game: Game, rules: Rules, against: GameSnapshot['against']): PlayState {
  const bot = against && { id: against.bot, version: findBot(rules.gameType, against.bot).version };
  const players = game.setup.seats.map(
    (seat) => [seat, { playerId: null, bot: seat === against?.seat ? null : bot }] as const,
  );
  return unstoredStateOf({ ...game, players: Object.fromEntries(players) }, rules) as PlayState;
}
