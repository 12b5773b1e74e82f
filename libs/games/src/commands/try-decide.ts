import { ContractViolation, decide, Refused } from '@outflank/rules';
import type { Accepted, Command, Game, Rules } from '@outflank/rules';
import { newSeed } from '../seed';

/** A contract violation is returned like a refusal, since a stale cache or a retry can cause one too. */
export function tryDecide(game: Game, command: Command, rules: Rules, now: number): Accepted | Refused {
  try {
    const decision = decide(game, command, rules, { seed: newSeed(), now });
    return decision.ok ? decision : new Refused(decision.refusal);
  } catch (error) {
    if (error instanceof ContractViolation) return error;
    throw error;
  }
}
