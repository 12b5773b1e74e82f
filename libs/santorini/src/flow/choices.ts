import type { Situation } from '@outflank/rules';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import type { Action } from '../turn/phase';
import { Search } from '../turn/search';
import { TurnRules } from '../turn/turn-rules';
import { cardsInPlay, tableOf } from './table';

/** A turn in progress, and what can be done in it now. */
export interface Standpoint {
  readonly rules: TurnRules;
  /** Of the phase, in the turn's plan. */
  readonly index: number;
  /** What the cards allow, by its written move, whether or not the turn could be finished after it. */
  readonly offered: ReadonlyMap<string, Action>;
  readonly isLegal: (move: string) => boolean;
  readonly legalMoves: () => readonly string[];
}

/** One position is asked about by every clause, and again for its state. A position has only one memory and set of rules. */
const standpoints = new WeakMap<Santorini['position'], Standpoint>();

export function standpointOf(situation: Situation<Santorini>): Standpoint {
  let standpoint = standpoints.get(situation.position);
  if (!standpoint) standpoints.set(situation.position, (standpoint = standpointWithout(situation, null)));
  return standpoint;
}

/** The same as if one card were not in play. */
export function standpointWithout(situation: Situation<Santorini>, card: string | null): Standpoint {
  const { stage, soFar } = situation.position;
  const rules = new TurnRules(
    situation.turn,
    cardsInPlay(tableOf(situation)).filter(({ self }) => self.key !== card),
  );
  const index = rules.plan.findIndex(({ name }) => isTurnStage(stage) && name === stage.phase);
  const offered = new Map(index < 0 ? [] : rules.offered(soFar, index).map((action) => [action.move, action]));
  let search: Search | undefined;
  const isLegal = (move: string): boolean => {
    const action = offered.get(move);
    return action !== undefined && (search ??= Search.at(rules, soFar, index, true)).through(soFar, index, action);
  };
  let legal: readonly string[] | undefined;
  return { rules, index, offered, isLegal, legalMoves: () => (legal ??= [...offered.keys()].filter(isLegal).sort()) };
}
