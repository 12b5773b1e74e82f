import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { allowanceMs, askBot, findBot, strongestBot } from '@outflank/bots';
import { moveOf } from '@outflank/client';
import type { PlayedGame } from '@outflank/records';
import {
  awaitsFirstMove,
  BOTS_NEVER_AGREE,
  builtInVariants,
  commandFor,
  composeRules,
  deadlineOf,
  decide,
  fold,
  getOwn,
  isLate,
  Refused,
  ruleTextsOf,
  seedFor,
  unstoredStateOf,
} from '@outflank/rules';
import type { Catalogue, Command, Game, Match, RecordedCommand, ResolvedRules, Rules } from '@outflank/rules';
import { type DataRules, dataRulesOf } from './data-rules';
import {
  botOnTurn,
  type Guide,
  type Hint,
  latestState,
  playerNames,
  type PlayState,
  type OpenGame,
  type PlayEvent,
  type GameListener,
} from './open-game';
import { withClocksFrom } from './reopen';

/** A game in memory, as plain JSON. */
export interface GameSnapshot {
  readonly rules: ResolvedRules;
  readonly commands: readonly RecordedCommand[];
  /** The bot of each seat that has one. The terminal plays the others. */
  readonly bots: Readonly<Record<string, string>>;
  /** The players and date of a game that was loaded from a file. */
  readonly heading?: Pick<PlayedGame, 'players' | 'playedOn'> | undefined;
}

/** The prompt takes no input while a bot searches. */
const MAX_SEARCH_MS = 3000;
const MAX_TIMER_MS = 2 ** 31 - 1;
/** What a person can take back besides a move. */
const NAMES_FOR_UNDO = new Map([
  ['Resign', 'the resignation'],
  ['OfferDraw', 'the draw'],
]);

export const snapshotOf = (match: Match, bots: GameSnapshot['bots']): GameSnapshot => ({
  rules: match.rules.resolved,
  commands: match.steps.map(({ last }) => last),
  bots,
});

/** A game with no server: the kernel decides each command here, on this machine's time. */
export class MemoryGame implements OpenGame {
  readonly events: PlayEvent[] = [];
  readonly rules: Rules;
  readonly dataRules: DataRules;
  private readonly commands: RecordedCommand[] = [];
  private readonly bots: GameSnapshot['bots'];
  private readonly heading: GameSnapshot['heading'];
  private readonly seed = randomInt(2 ** 31);
  private game!: Game;
  private listener: GameListener | undefined;
  private timeoutTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly catalogue: Catalogue,
    { rules, commands, bots, heading }: GameSnapshot,
  ) {
    this.rules = composeRules(catalogue, rules);
    this.dataRules = dataRulesOf(rules);
    this.bots = bots;
    this.heading = heading;
    for (const bot of Object.values(bots)) findBot(this.rules.gameType, bot);
    for (const command of commands) this.record(command);
  }

  get state(): PlayState {
    return latestState(this.events);
  }

  get mySeats(): readonly string[] {
    return this.game.setup.seats.filter((seat) => !Object.hasOwn(this.bots, seat));
  }

  get snapshot(): GameSnapshot {
    const { rules, commands, bots, heading } = this;
    return { rules: rules.resolved, commands, bots, ...(heading && { heading }) };
  }

  played(): Promise<PlayedGame> {
    const { rules, commands, game, heading } = this;
    const players = { ...heading?.players, ...playerNames(this.state) };
    const playedOn = heading ? heading.playedOn : new Date().toISOString().slice(0, 10);
    return Promise.resolve({ rules: rules.resolved, commands: [...commands], game, players, playedOn });
  }

  guide(): Promise<Guide> {
    const { gameType, resolved, slots } = this.rules;
    const { title, description } = builtInVariants(this.catalogue).get(this.state.variant.name ?? '')?.definition ?? {};
    return Promise.resolve({
      title: title ?? gameType.title,
      about: [gameType.summary, description],
      rules: ruleTextsOf(this.catalogue, resolved),
      moveSyntax: gameType.moveSyntax(slots),
    });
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
    const { turn, seats } = this.game;
    const stillIn = this.mySeats.filter((seat) => seats.includes(seat));
    const seat = turn !== null && stillIn.includes(turn) ? turn : (stillIn[0] ?? this.mySeats[0]);
    this.reportChanges(() => this.execute({ type: 'Resign', actor: null, seat }));
  }

  async offerDraw({ accept }: { accept: boolean }): Promise<void> {
    await this.refresh();
    // The kernel does not know of a bot that took over a seat of a loaded game.
    if (this.game.status === 'playing' && this.game.seats.some((seat) => !this.mySeats.includes(seat)))
      throw new Error(BOTS_NEVER_AGREE);
    this.reportChanges(() => this.execute({ type: 'OfferDraw', actor: null, accept }));
  }

  async declineDraw(): Promise<void> {
    await this.refresh();
    this.reportChanges(() => this.execute({ type: 'DeclineDraw', actor: null }));
  }

  /** Takes back the last thing that a person did, and all that followed it. Gives what it took back. */
  undo(): string[] {
    const index = this.commands.findLastIndex(({ type, events }) => {
      const { seat } = events[0]?.data as { seat?: string };
      return NAMES_FOR_UNDO.has(type) || (['Play', 'Pass'].includes(type) && this.mySeats.includes(seat ?? ''));
    });
    if (index < 0) throw new Error('You have made no move to take back.');
    const dropped = this.commands.splice(index);
    const kept = this.commands.splice(0);
    const events = kept.flatMap((command) => command.events);
    this.events.length = 0;
    for (const command of withClocksFrom(Date.now(), kept, fold(null, events, this.rules.gameType)))
      this.record(command);
    this.watchClock();
    return dropped.flatMap(
      ({ type, events: own }) =>
        NAMES_FOR_UNDO.get(type) ?? (own as readonly PlayEvent[]).flatMap((event) => moveOf(event)?.move ?? []),
    );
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
    const state = stateOf(this.game, this.rules, this.bots);
    const withState = events.map((event, index) => ({ ...event, ...(index === events.length - 1 && { state }) }));
    this.events.push(...(withState as PlayEvent[]));
  }
}

/** Shows this session's people and bots in the seats, even if the game came from a file with other players. */
function stateOf(game: Game, rules: Rules, bots: GameSnapshot['bots']): PlayState {
  const players = game.setup.seats.map((seat) => {
    const id = getOwn(bots, seat);
    const bot = id === undefined ? null : { id, version: findBot(rules.gameType, id).version };
    return [seat, { playerId: null, bot }] as const;
  });
  return unstoredStateOf({ ...game, players: Object.fromEntries(players) }, rules) as PlayState;
}
