import { composeRules, fold } from '@outflank/rules';
import type { Catalogue, GameEvent, Match, Playable, ResolvedRules } from '@outflank/rules';

/** A game as plain JSON, which can be sent to a worker thread. */
export interface SerializedGame {
  readonly rules: ResolvedRules;
  /** From GameCreated on. */
  readonly events: readonly GameEvent[];
}

export const historyOf = (match: Match): SerializedGame => ({
  rules: match.rules.resolved,
  events: match.steps.flatMap(({ last }) => last.events),
});

/** Throws RulesUnavailable. */
export function replay(catalogue: Catalogue, history: SerializedGame): Playable {
  const rules = composeRules(catalogue, history.rules);
  return { rules, game: fold(null, history.events, rules.gameType) };
}
