import { Injectable } from '@nestjs/common';
import {
  EventStore,
  type AppendResult,
  type CommandStamp,
  type FoldedStream,
  type Idempotency,
} from '@outflank/event-store';
import { ContractViolation, decide, isLate, Refused } from '@outflank/rules';
import type { Accepted, Actor, Command, Game, Rules } from '@outflank/rules';
import { DatabaseTime } from '../clocks/database-time';
import { withTimeoutCause, hasTimedOut, tooLate } from '../clocks/too-late';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { newSeed } from '../seed';
import { commandResult, idempotencyOf, DuplicateCommands, type CommandResult } from './command-result';

/** Who sends a command, and to which game. */
export interface CommandContext {
  readonly gameId: string;
  /** Null is the server, which moves for bots. */
  readonly actor: Actor;
  readonly idempotencyKey?: string | undefined;
}

/**
 * What to do when another command is stored first. A move must be refused: it was meant for the position that its
 * sender saw, and after a pass the same player can be on turn again.
 */
export type OnConflict = 'decide-again' | 'refuse';

export const MAX_ATTEMPTS = 25;
const TIMEOUT: Command = { type: 'Timeout', actor: null };

/** Runs a command on an existing game: load, decide, append. */
@Injectable()
export class CommandRunner {
  /** Cached games that this node has appended to. They were current, so a conflict on one is a real race. */
  private readonly appendedTo = new WeakSet<FoldedStream<Game>>();

  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
    private readonly duplicates: DuplicateCommands,
    private readonly time: DatabaseTime,
  ) {}

  /**
   * If the cached game is current, the append is the only query: it checks the key and the version itself. `request` is
   * what a retry must repeat, where the command holds more than its sender gave.
   */
  async run(
    context: CommandContext,
    command: Command,
    onConflict: OnConflict,
    request: object = command,
  ): Promise<CommandResult> {
    const { gameId, actor, idempotencyKey } = context;
    const arrival = performance.now();
    const idempotency = idempotencyOf([actor ?? 'server', gameId], idempotencyKey, request);
    const cached = this.games.cached(gameId);
    let game = cached ?? (await this.games.current(gameId));

    for (let attempt = 1; ; attempt++) {
      const isCached = attempt === 1 && game === cached;
      const rules = await this.rulesLoader.rulesOf(game.state.setup);
      const now = await this.time.nowFor(rules);
      const decision = tryDecide(game.state, command, rules, now);
      if (decision instanceof Refused) {
        const { turn, players } = game.state;
        if (isCached) {
          game = await this.games.current(gameId);
        } else if (turn !== null && isLate(game.state, now)) {
          game = await this.applyTimeout(gameId);
          const senderTimedOut = players[turn]?.playerId === actor && hasTimedOut(game.state, turn);
          if (senderTimedOut) return this.refuse(tooLate(turn), idempotency);
        } else {
          return this.refuse(withTimeoutCause(decision, game.state, actor), idempotency);
        }
        continue;
      }

      // Before the append, so that nothing is left to fail once the command is stored.
      const state = await this.states.of(gameId, decision.game);
      const result = await this.append(game, command, decision, idempotency);
      if (result.kind === 'appended') return commandResult(result.events, state);
      if (result.kind !== 'conflict') return this.duplicates.resultOf(result);

      const mayBeStale = isCached && !this.appendedTo.has(game);
      const lost = attempt >= MAX_ATTEMPTS || (onConflict === 'refuse' && !mayBeStale);
      if (lost && !game.state.clock) throw versionConflict(result.currentVersion);
      game = await this.games.current(gameId);
      // There was no race if every event that the cache lacked was stored before this command arrived.
      if (lost || (onConflict === 'refuse' && (await this.store.storedSince(game, arrival))))
        throw withTimeoutCause(versionConflict(game.version), game.state, actor);
    }
  }

  /** Stores the Timeout if one is due, and returns the current game. If several nodes try, one append succeeds. */
  async applyTimeout(gameId: string): Promise<FoldedStream<Game>> {
    const game = await this.games.current(gameId);
    const now = await this.time.now();
    if (!isLate(game.state, now)) return game;
    const decision = tryDecide(game.state, TIMEOUT, await this.rulesLoader.rulesOf(game.state.setup), now);
    if (decision instanceof Refused) throw decision;
    await this.append(game, TIMEOUT, decision);
    return this.games.current(gameId);
  }

  async append(
    game: FoldedStream<Game>,
    { type, actor }: CommandStamp,
    decision: Accepted,
    idempotency?: Idempotency,
  ): Promise<AppendResult> {
    const result = await this.store.append({
      stream: game.stream,
      expectedVersion: game.version,
      command: { type, actor },
      events: this.rulesLoader.versioned(decision.events),
      idempotency,
    });
    if (result.kind === 'appended') {
      this.appendedTo.add(game);
      this.games.appended(game, result.events, decision.game);
    }
    return result;
  }

  /** The key is looked up after the game was read, so a first try that caused this refusal cannot be missed. */
  private async refuse(refusal: Refused, idempotency: Idempotency | undefined): Promise<CommandResult> {
    const known = idempotency && (await this.store.findCommand(idempotency));
    if (!known) throw refusal;
    return this.duplicates.resultOf(known);
  }
}

/** A contract violation is returned like a refusal, since a stale cache or a retry can cause one too. */
function tryDecide(game: Game, command: Command, rules: Rules, now: number): Accepted | Refused {
  try {
    const decision = decide(game, command, rules, { seed: newSeed(), now });
    return decision.ok ? decision : new Refused(decision.refusal);
  } catch (error) {
    if (error instanceof ContractViolation) return error;
    throw error;
  }
}

export function versionConflict(currentVersion: number): Refused {
  const detail = `Another command got in first, and the game is at version ${currentVersion}. Read it again.`;
  return new Refused({ code: 'version-conflict', detail, fields: { currentVersion } });
}
