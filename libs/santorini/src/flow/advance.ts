import { nameOf, NOWHERE } from '../board/space';
import { moverOf, workerOf, type Effect, type Turn } from '../turn/effect';
import { searchAt } from '../turn/search-at';
import type { TurnProgress, TurnRules } from '../turn/turn-rules';
import type { NextStage } from './transition';

export type ProgressTo = TurnProgress & { readonly index: number };

export function leave(rules: TurnRules, turn: Turn, index: number, acted: boolean): ProgressTo {
  // To pass at the start of an extra turn is to decline all of it.
  if (rules.isExtra && index === 0 && !acted) return { turn, effects: [], index: rules.plan.length };
  const left = rules.leave(turn, index, acted);
  if (!left) throw new Error('The turn cannot be finished.');
  return left;
}

/** Advances to the first phase that offers a choice. `next` is null if the turn ends first. */
export function advanceToChoice(
  rules: TurnRules,
  from: Turn,
  first: number,
): TurnProgress & { readonly next: NextStage | null } {
  let [turn, index] = [from, first];
  const effects: Effect[] = [];
  while (index < rules.plan.length) {
    const search = searchAt(rules, turn, index, true);
    if (rules.offered(turn, index).some((action) => search.canFinishWith(turn, index, action))) {
      const { kind, name: phase } = rules.phase(index);
      const at = rules.own?.written ? workerOf(turn) : moverOf(turn);
      const worker = at === NOWHERE ? null : nameOf(at);
      const optional = (rules.isExtra && index === 0) || search.canFinishByPassing(turn, index);
      const stage = { kind, phase, optional, worker, ...(rules.isExtra && { extra: true as const }) };
      return { turn, effects, next: { next: turn.seat, stage } };
    }
    const left = leave(rules, turn, index, false);
    effects.push(...left.effects);
    ({ turn, index } = left);
  }
  return { turn, effects, next: null };
}
