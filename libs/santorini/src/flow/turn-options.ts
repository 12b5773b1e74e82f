import type { Situation } from '@outflank/rules';
import type { Santorini } from '../shape';
import { isExtraTurn, isTurnStage } from '../stage';
import type { Turn } from '../turn/effect';
import { searchAt } from '../turn/search-at';
import type { Action } from '../turn/phase';
import type { Search } from '../turn/search';
import type { Objector, TurnRules } from '../turn/turn-rules';
import { rulesOfTurn, withMemory } from './rules-of-turn';
import { stateOf } from './state';

/** A turn in progress, and what can be done in it now. */
export interface TurnOptions {
  readonly rules: TurnRules;
  readonly soFar: Turn;
  /** The index of the current phase in the turn's plan. */
  readonly index: number;
  /** What the cards allow, by its written move, whether or not the turn could be finished after it. */
  readonly offered: ReadonlyMap<string, Action>;
  /** What the mover's card allows, before any ban. */
  readonly candidates: () => readonly Action[];
  /** Why a preference rules out a move that would otherwise be legal. */
  readonly passedOver: (move: string) => Objector | undefined;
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
  const { stage } = situation.position;
  const soFar = withMemory(situation.position.soFar, situation);
  const rules = rulesOfTurn(stateOf(situation), situation.turn, soFar.start, {
    without: card,
    isExtra: isExtraTurn(stage),
  });
  const index = rules.plan.findIndex(({ name }) => isTurnStage(stage) && name === stage.phase);
  const offered = new Map(index < 0 ? [] : rules.offered(soFar, index).map((action) => [action.move, action]));
  let search: Search | undefined;
  const canFinishWith = (move: string): boolean => {
    const action = offered.get(move);
    return action !== undefined && (search ??= searchAt(rules, soFar, index, true)).canFinishWith(soFar, index, action);
  };
  const finishable = (): Action[] => [...offered.values()].filter(({ move }) => canFinishWith(move));
  let unpreferred: ReadonlyMap<string, Objector> | undefined;
  const passedOver = (move: string): Objector | undefined =>
    soFar.memory && (unpreferred ??= rules.passedOver(finishable, soFar, index)).get(move);
  const isLegal = (move: string): boolean => canFinishWith(move) && !passedOver(move);
  let legal: readonly string[] | undefined;
  let allowed: readonly Action[] | undefined;
  const candidates = (): readonly Action[] => (allowed ??= index < 0 ? [] : rules.candidates(soFar, index));
  return {
    rules,
    soFar,
    index,
    offered,
    candidates,
    passedOver,
    isLegal,
    legalMoves: () => (legal ??= [...offered.keys()].filter(isLegal).sort()),
  };
}
