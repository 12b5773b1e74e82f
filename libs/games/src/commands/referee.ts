import { Injectable } from '@nestjs/common';
import { EventStore, type AppendResult, type CommandStamp, type Folded, type Idempotency } from '@outflank/event-store';
import { ContractViolation, decide, isLate, Refused } from '@outflank/rules';
import type { Accepted, Actor, Command, Game, Rules } from '@outflank/rules';
import { DatabaseTime } from '../clocks/database-time';
import { blameTheClock, hasFlagged, tooLate } from '../clocks/too-late';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { Rulebook } from '../rulebook';
import { newSeed } from '../seed';
import { answerWith, idempotencyOf, Retries, type Answer } from './answers';

/** Who sends a command, and to which game. */
export interface Envelope {
  readonly gameId: string;
  /** Null is the server, which moves for bots. */
  readonly actor: Actor;
  readonly idempotencyKey?: string | undefined;
}

/**
 * What becomes of a command when another gets in first. A move must be refused: it was meant for the position that
 * its sender saw, and after a pass the same player can be on turn again.
 */
export type IfOvertaken = 'decide-again' | 'refuse';

export const MOST_ATTEMPTS = 25;
const TIMEOUT: Command = { type: 'Timeout', actor: null };

/** Carries a command through an existing game: load, decide, append. */
@Injectable()
export class Referee {
  /** Cached games that were current when this node appended to them. Whoever else used one lost a true race. */
  private readonly builtUpon = new WeakSet<Folded<Game>>();

  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly rulebook: Rulebook,
    private readonly states: GameStates,
    private readonly retries: Retries,
    private readonly time: DatabaseTime,
  ) {}

  /**
   * With a current hint, the append is the only query: it checks the key and the version itself.
   * `request` is what a retry must repeat, where the command holds more than its sender said.
   */
  async run(
    envelope: Envelope,
    command: Command,
    ifOvertaken: IfOvertaken,
    request: object = command,
  ): Promise<Answer> {
    const { gameId, actor, idempotencyKey } = envelope;
    const arrival = performance.now();
    const idempotency = idempotencyOf([actor ?? 'server', gameId], idempotencyKey, request);
    const hint = this.games.hint(gameId);
    let game = hint ?? (await this.games.current(gameId));

    for (let attempt = 1; ; attempt++) {
      const isHint = attempt === 1 && game === hint;
      const rules = await this.rulebook.rulesOf(game.state.setup);
      const now = await this.time.under(rules);
      const verdict = judge(game.state, command, rules, now);
      if (verdict instanceof Refused) {
        const { turn, players } = game.state;
        if (isHint) {
          game = await this.games.current(gameId);
        } else if (turn !== null && isLate(game.state, now)) {
          game = await this.callTime(gameId);
          const ownFlag = players[turn]?.playerId === actor && hasFlagged(game.state, turn);
          if (ownFlag) return this.refuse(tooLate(turn), idempotency);
        } else {
          return this.refuse(blameTheClock(verdict, game.state, actor), idempotency);
        }
        continue;
      }

      // Before the append, so that nothing is left to fail once the command is stored.
      const state = await this.states.of(gameId, verdict.game);
      const result = await this.append(game, command, verdict, idempotency);
      if (result.kind === 'appended') return answerWith(result.events, state);
      if (result.kind !== 'conflict') return this.retries.answer(result);

      const mayBeStale = isHint && !this.builtUpon.has(game);
      const lost = attempt >= MOST_ATTEMPTS || (ifOvertaken === 'refuse' && !mayBeStale);
      if (lost && !game.state.clock) throw overtaken(result.currentVersion);
      game = await this.games.current(gameId);
      // If all that the hint lacked was stored before this command came, there was no race.
      if (lost || (ifOvertaken === 'refuse' && (await this.store.storedSince(game, arrival))))
        throw blameTheClock(overtaken(game.version), game.state, actor);
    }
  }

  /** Stores the Timeout if one is due, and gives the game as it then is. Of all who try at once, one append succeeds. */
  async callTime(gameId: string): Promise<Folded<Game>> {
    const game = await this.games.current(gameId);
    const now = await this.time.now();
    if (!isLate(game.state, now)) return game;
    const verdict = judge(game.state, TIMEOUT, await this.rulebook.rulesOf(game.state.setup), now);
    if (verdict instanceof Refused) throw verdict;
    await this.append(game, TIMEOUT, verdict);
    return this.games.current(gameId);
  }

  async append(
    game: Folded<Game>,
    { type, actor }: CommandStamp,
    verdict: Accepted,
    idempotency?: Idempotency,
  ): Promise<AppendResult> {
    const result = await this.store.append({
      stream: game.stream,
      expectedVersion: game.version,
      command: { type, actor },
      events: this.rulebook.versioned(verdict.events),
      idempotency,
    });
    if (result.kind === 'appended') {
      this.builtUpon.add(game);
      this.games.appended(game, result.events, verdict.game);
    }
    return result;
  }

  /** The key is looked up after the game was read, so a first try that caused this refusal cannot be missed. */
  private async refuse(refusal: Refused, idempotency: Idempotency | undefined): Promise<Answer> {
    const known = idempotency && (await this.store.findCommand(idempotency));
    if (!known) throw refusal;
    return this.retries.answer(known);
  }
}

/** A broken contract is returned like a refusal, since it too may come of an old hint or of a retry. */
function judge(game: Game, command: Command, rules: Rules, now: number): Accepted | Refused {
  try {
    const decision = decide(game, command, rules, { seed: newSeed(), now });
    return decision.ok ? decision : new Refused(decision.refusal);
  } catch (error) {
    if (error instanceof ContractViolation) return error;
    throw error;
  }
}

export function overtaken(currentVersion: number): Refused {
  const detail = `Another command got in first, and the game is at version ${currentVersion}. Read it again.`;
  return new Refused({ code: 'version-conflict', detail, fields: { currentVersion } });
}
