import type { Situation } from '@outflank/rules';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import type { Action } from '../turn/phase';
import { TurnSearch } from '../turn/search';
import { TurnRules } from '../turn/turn-rules';
import { cardsInPlay, stateOf } from './state';

/** A turn in progress, and what can be done in it now. */
export interface TurnOptions {
  readonly rules: TurnRules;
  /** The index of the current phase in the turn's plan. */
  readonly index: number;
  /** What the cards allow, by its written move, whether or not the turn could be finished after it. */
  readonly offered: ReadonlyMap<string, Action>;
  readonly isLegal: (move: string) => boolean;
  readonly legalMoves: () => readonly string[];
}

/** Cached, since every clause and the view need it. The position is key enough: it has one memory and set of rules. */
const optionsByPosition = new WeakMap<Santorini['position'], TurnOptions>();

export function turnOptionsOf(situation: Situation<Santorini>): TurnOptions {
  let options = optionsByPosition.get(situation.position);
  if (!options) optionsByPosition.set(situation.position, (options = turnOptionsWithout(situation, null)));
  return options;
}

/** The options as if the given card were not in play. */
export function turnOptionsWithout(situation: Situation<Santorini>, card: string | null): TurnOptions {
  const { stage, soFar } = situation.position;
  const rules = new TurnRules(
    situation.turn,
    cardsInPlay(stateOf(situation)).filter(({ self }) => self.key !== card),
  );
  const index = rules.plan.findIndex(({ name }) => isTurnStage(stage) && name === stage.phase);
  const offered = new Map(index < 0 ? [] : rules.offered(soFar, index).map((action) => [action.move, action]));
  let search: TurnSearch | undefined;
  const isLegal = (move: string): boolean => {
    const action = offered.get(move);
    return (
      action !== undefined && (search ??= TurnSearch.at(rules, soFar, index, true)).canFinishWith(soFar, index, action)
    );
  };
  let legal: readonly string[] | undefined;
  return { rules, index, offered, isLegal, legalMoves: () => (legal ??= [...offered.keys()].filter(isLegal).sort()) };
}
