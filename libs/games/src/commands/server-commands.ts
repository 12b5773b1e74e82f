import { Inject, Injectable, Logger } from '@nestjs/common';
import { EventStore, type FoldedStream, type Idempotency } from '@outflank/event-store';
import {
  Catalogue,
  awaitsFirstMove,
  blockingFault,
  ContractViolation,
  decideWithoutRules,
  isLate,
} from '@outflank/rules';
import { Refused, type Accepted, type Game, type RuleFreeCommand, type Rules } from '@outflank/rules';
import { BOT_THREADS, type BotThreads } from '../bots/bot-threads';
import { priorityOf, serialized } from '../bots/thread-request';
import { DatabaseTime } from '../clocks/database-time';
import { TimeOwed } from '../clocks/time-owed';
import { Games, type GameAppend } from '../games';
import { pluginsOf } from '../plugins/plugin-names';
import { RulesLoader } from '../rules-loader';
import { tryDecide } from './try-decide';

type AbortReason = Extract<RuleFreeCommand, { type: 'Abort' }>['reason'];

const TIMEOUT = { type: 'Timeout', actor: null } as const;

/** The commands that the server gives by itself. If several nodes give the same one, one append succeeds. */
@Injectable()
export class ServerCommands {
  private readonly logger = new Logger('Games');

  constructor(
    private readonly catalogue: Catalogue,

    private readonly store: EventStore,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly time: DatabaseTime,
    private readonly timeOwed: TimeOwed,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
  ) {}

  /** Stores whatever the game's clock calls for, and returns the current game. */
  async checkClock(gameId: string): Promise<FoldedStream<Game>> {
    const game = await this.games.current(gameId);
    const rules = await this.rulesLoader.rulesOf(game.state.setup);
    const result = await this.applyClock(game, rules, await this.time.now());
    if (!result) return game;
    return result.kind === 'appended' ? result.game : this.games.current(gameId);
  }

  /** Gives back the time that is owed, or ends a turn that has run out of time. Null if neither is due. */
  async applyClock(game: FoldedStream<Game>, rules: Rules, now: number): Promise<GameAppend | null> {
    const ms = await this.timeOwed.ms(game.state, rules, now);
    if (ms > 0) return this.append(game, { type: 'GiveTimeBack', actor: null, ms }, now);
    if (!isLate(game.state, now)) return null;
    if (awaitsFirstMove(game.state)) return this.abort(game, 'aborted');
    const decision = tryDecide(game.state, TIMEOUT, rules, now);
    const aborted = await this.abortInPlaceOf(decision, game, rules);
    if (aborted) return aborted;
    if (decision instanceof Refused) throw decision;
    return this.games.append(game, TIMEOUT, decision);
  }

  /** For a decision that puts a seat out: nobody loses a game that its rules have blocked. Null if they have not. */
  async abortInPlaceOf(
    decision: Accepted | Refused,
    game: FoldedStream<Game>,
    rules: Rules,
    idempotency?: Idempotency,
  ): Promise<GameAppend | null> {
    if (decision instanceof ContractViolation) return this.abortFor(decision.detail, game, idempotency);
    return decision instanceof Refused ? null : this.abortIfBlocked(game, rules, idempotency);
  }

  /** Null if the seat on turn has a move that works. */
  async abortIfBlocked(game: FoldedStream<Game>, rules: Rules, idempotency?: Idempotency): Promise<GameAppend | null> {
    const fault = await this.faultIn(game, rules);
    return fault === null ? null : this.abortFor(fault, game, idempotency);
  }

  abort(game: FoldedStream<Game>, reason: AbortReason, idempotency?: Idempotency): Promise<GameAppend> {
    return this.append(game, { type: 'Abort', actor: null, reason }, 0, idempotency);
  }

  /** Ends a game that its rules have blocked, and tells the operator. */
  async abortFor(fault: string, game: FoldedStream<Game>, idempotency?: Idempotency): Promise<GameAppend> {
    const result = await this.abort(game, 'rules-failed', idempotency);
    if (result.kind === 'appended') {
      const { setup, ply } = game.state;
      const where = `${game.stream}, of the variant ${String(setup.variant.name)}, at ply ${ply}`;
      this.logger.error(`The rules failed in ${where}, so it has ended with no result. ${fault}`);
    }
    return result;
  }

  /** A plugin's code runs on a thread, since a move that nobody has sent may hang. */
  private async faultIn({ state: game, stream }: FoldedStream<Game>, rules: Rules): Promise<string | null> {
    if (pluginsOf(this.catalogue, game.setup).length === 0) return blockingFault(game, rules);
    const events = (await this.store.readStream(stream)).slice(0, game.version);
    return this.threads.blockingFault(serialized(rules, events), priorityOf({ game, rules }));
  }

  private append(
    game: FoldedStream<Game>,
    command: RuleFreeCommand,
    now: number,
    idempotency?: Idempotency,
  ): Promise<GameAppend> {
    const decision = decideWithoutRules(game.state, command, this.rulesLoader.gameTypeOf(game.state.setup), { now });
    if (!decision.ok) throw new Refused(decision.refusal);
    return this.games.append(game, command, decision, idempotency);
  }
}
