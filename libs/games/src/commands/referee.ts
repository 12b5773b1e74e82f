import { Injectable } from '@nestjs/common';
import { EventStore, type Folded, type Idempotency } from '@outflank/event-store';
import { ContractViolation, decide, Refused } from '@outflank/rules';
import type { Accepted, Command, Game, Rules } from '@outflank/rules';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { Rulebook } from '../rulebook';
import { newSeed } from '../seed';
import { answerWith, idempotencyOf, Retries, type Answer } from './answers';

/** Who sends a command, and to which game. */
export interface Envelope {
  readonly gameId: string;
  readonly actor: string;
  readonly idempotencyKey?: string | undefined;
}

/**
 * What becomes of a command when another gets in first. A move must be refused: it was meant for the position that
 * its sender saw, and after a pass the same player can be on turn again.
 */
export type IfOvertaken = 'decide-again' | 'refuse';

const MOST_ATTEMPTS = 25;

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
  ) {}

  /** With a current hint, the append is the only query: it checks the key and the version itself. */
  async run({ gameId, actor, idempotencyKey }: Envelope, command: Command, ifOvertaken: IfOvertaken): Promise<Answer> {
    const arrival = performance.now();
    const idempotency = idempotencyOf([actor, gameId], idempotencyKey, command);
    const hint = this.games.hint(gameId);
    let game = hint ?? (await this.games.current(gameId));

    for (let attempt = 1; ; attempt++) {
      const isHint = attempt === 1 && game === hint;
      const verdict = judge(game.state, command, await this.rulebook.rulesOf(game.state.setup));
      if (verdict instanceof Refused) {
        if (!isHint) return this.refuse(verdict, idempotency);
        game = await this.games.current(gameId);
        continue;
      }

      // Before the append, so that nothing is left to fail once the command is stored.
      const state = await this.states.of(gameId, verdict.game);
      const result = await this.store.append({
        stream: game.stream,
        expectedVersion: game.version,
        command: { type: command.type, actor },
        events: this.rulebook.versioned(verdict.events),
        idempotency,
      });
      if (result.kind === 'appended') {
        this.builtUpon.add(game);
        this.games.appended(game, result.events, verdict.game);
        return answerWith(result.events, state);
      }
      if (result.kind !== 'conflict') return this.retries.answer(result);

      const mayBeStale = isHint && !this.builtUpon.has(game);
      if (attempt >= MOST_ATTEMPTS || (ifOvertaken === 'refuse' && !mayBeStale)) throw overtaken(result.currentVersion);
      game = await this.games.current(gameId);
      // If all that the hint lacked was stored before this command came, there was no race.
      if (ifOvertaken === 'refuse' && (await this.store.storedSince(game, arrival))) throw overtaken(game.version);
    }
  }

  /** The key is looked up after the game was read, so a first try that caused this refusal cannot be missed. */
  private async refuse(refusal: Refused, idempotency: Idempotency | undefined): Promise<Answer> {
    const known = idempotency && (await this.store.findCommand(idempotency));
    if (!known) throw refusal;
    return this.retries.answer(known);
  }
}

/** A broken contract is returned like a refusal, since it too may come of an old hint or of a retry. */
function judge(game: Game, command: Command, rules: Rules): Accepted | Refused {
  try {
    const decision = decide(game, command, rules, { seed: newSeed() });
    return decision.ok ? decision : new Refused(decision.refusal);
  } catch (error) {
    if (error instanceof ContractViolation) return error;
    throw error;
  }
}

function overtaken(currentVersion: number): Refused {
  const detail = `Another command got in first, and the game is at version ${currentVersion}. Read it again.`;
  return new Refused({ code: 'version-conflict', detail, fields: { currentVersion } });
}
