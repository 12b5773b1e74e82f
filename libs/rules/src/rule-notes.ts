import type { Rules } from './composition/rules';
import type { Seat } from './events';
import type { Game } from './game';
import { situationOf } from './operations/operation';
import { shownValuesSchema, type ShownValue } from './shown-value';
import { keyInWords } from './words/names';

export interface RuleValue extends ShownValue {
  /** The key of the module that shows it, or the game type's id. */
  readonly module: string;
}

/** What the rules tell the players of a position. Each field is absent where it has nothing to say. */
export interface RuleNotes {
  readonly ruleValues?: readonly RuleValue[];
  readonly interimScore?: Readonly<Record<Seat, number>>;
  readonly barredMoves?: readonly string[];
}

/** A module that throws never fails the reading of a history. */
function unlessFaulty<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

function ruleValuesOf({ position, memory, setup: { seats } }: Game, rules: Rules): RuleValue[] {
  const { gameType, slots, instances } = rules;
  const state = { position, memory, seats };
  const shownBy = (module: string, ask: () => unknown): RuleValue[] =>
    unlessFaulty(() => shownValuesSchema.parse(ask() ?? []))?.map((each) => ({ module, ...each })) ?? [];
  const all = [
    ...(gameType.shows ? shownBy(gameType.id, () => gameType.shows?.(state, slots)) : []),
    ...instances.flatMap(({ key, module, parameters, self }) =>
      module.shows ? shownBy(key, () => module.shows?.(state, parameters, self)) : [],
    ),
  ];
  const placeOf = ({ label, seat }: RuleValue): string => `${seat ?? ''}:${label}`;
  const modulesByPlace = new Map<string, Set<string>>();
  for (const each of all)
    modulesByPlace.set(placeOf(each), (modulesByPlace.get(placeOf(each)) ?? new Set<string>()).add(each.module));
  const isAmbiguous = (value: RuleValue): boolean => modulesByPlace.get(placeOf(value))?.size !== 1;
  return all.map((each) =>
    isAmbiguous(each) ? { ...each, label: `${each.label} (${keyInWords(each.module)})` } : each,
  );
}

/** `rules` is null where a module is not loaded. */
export function ruleNotesOf(game: Game, rules: Rules | null): RuleNotes {
  if (!rules || game.position === null) return {};
  const { gameType, slots, instances } = rules;
  // The plain game has nothing to tell, and pays nothing.
  if (instances.length === 0 && !gameType.shows && !gameType.hasOwnScore?.(slots)) return {};
  // A score is the same whoever is on turn, and a game that has ended has one too.
  const situation = situationOf(
    { ...game, status: 'playing', result: null, turn: game.turn ?? rules.seats[0] ?? '' },
    rules,
  );
  const ruleValues = ruleValuesOf(game, rules);
  const interimScore = gameType.hasOwnScore?.(slots) && unlessFaulty(() => gameType.interimScore(situation));
  const barredMoves =
    game.turn !== null && unlessFaulty(() => gameType.barredMoves?.(situation).map((move) => gameType.makeMove(move)));
  return {
    ...(ruleValues.length > 0 && { ruleValues }),
    ...(interimScore && { interimScore }),
    ...(barredMoves && barredMoves.length > 0 && { barredMoves }),
  };
}
