import { compile } from '../data-rules/language/compile';
import { costOf } from '../data-rules/language/cost';
import type { EnclosingPart } from '../data-rules/language/enclosing';
import { partsWithin } from '../data-rules/language/tree';
import { innerTypes, type Type } from '../data-rules/language/types';
import type { Bounds } from '../data-rules/language/vocabulary';
import { MAX_STEPS } from '../data-rules/work';
import type { Seat } from '../events';
import type { Span } from '../expressions/cel';
import type { Match } from '../match';
import { situationIn } from './play-trial';
import type { AnyTrialSupport, ExpressionSite } from './trial-support';
import { placesIn, valueText } from './value-text';

export interface ValueCase {
  /** A seat, a move or a place. */
  readonly of: string;
  /** Where it belongs on the board. */
  readonly place: string | null;
  readonly text: string;
  /** The places in the value. Null if its type holds none. */
  readonly places: readonly string[] | null;
}

/** The values of an expression, or of a part of one. */
export interface PartValue {
  readonly span: Span;
  readonly type: Type;
  /** What it has a case for each of. */
  readonly by: 'seat' | 'move' | 'place';
  /** By place: the variable that stands for each place. Null for a value that is kept by place. */
  readonly variable: string | null;
  /** Unless by seat: the seat that it is worked out for. */
  readonly seat: Seat | null;
  /** By place: the move that it is worked out for, if it depends on one. */
  readonly move: string | null;
  readonly cases: readonly ValueCase[];
}

/** An expression on one trial's board. */
export interface Showing {
  readonly support: AnyTrialSupport;
  readonly match: Match;
  readonly site: Omit<ExpressionSite, 'needs'>;
  readonly source: string;
  /** The move to ask about, where a value depends on both a move and a place. By default, the first legal one. */
  readonly move: string | undefined;
}

/** Something that can be worked out, and what it reads. */
export interface Evaluable {
  readonly span: Span;
  readonly type: Type;
  readonly needs: ReadonlySet<string>;
  evaluate(context: unknown): unknown;
  /** Where it depends on a variable that is a place: its name, and the context in which it is this one. */
  readonly variable?: { readonly name: string; at(context: unknown, place: unknown): unknown };
}

/** Null for a part that depends on several loops, or on one that is not over places. */
export function evaluableOf(
  { tree, free, range }: EnclosingPart<unknown, Bounds>,
  { support: { vocabulary }, source }: Showing,
): Evaluable | null {
  const words = [...partsWithin(tree).keys()].flatMap((part) => ('word' in part ? [part.word] : []));
  const needs = new Set(words.flatMap((word) => word.needs ?? []));
  const evaluable = { span: range, type: tree.type, needs, evaluate: compile(tree, vocabulary.types) };
  const [loop, ...more] = free;
  if (more.length > 0 || (loop && (loop.local.type !== vocabulary.placeType || needs.has('it')))) return null;
  if (needs.has('it'))
    return {
      ...evaluable,
      variable: { name: 'it', at: (context, place) => vocabulary.withPlace(context, place as never) },
    };
  if (!loop) return evaluable;
  function at(context: unknown, place: unknown): unknown {
    if (loop) loop.local.value = place;
    return context;
  }
  return { ...evaluable, variable: { name: source.slice(loop.range.start, loop.range.end), at } };
}

/** A name in `let` that no part uses has had no check of its cost. */
export const isTooCostly = ({ tree }: EnclosingPart<unknown, Bounds>, { support, match }: Showing): boolean =>
  costOf(tree, support.bounds(match.rules)).steps > MAX_STEPS;

export function valuesOf(evaluable: Evaluable, { support, match, site, move }: Showing): PartValue {
  const { span, type, needs, variable } = evaluable;
  const { types, placeType } = support.vocabulary;
  const placeKind = types.find(({ name }) => name === placeType);
  const situation = situationIn(match);
  const caseOf = (of: string, place: string | null, value: unknown, its = type): ValueCase => ({
    of,
    place,
    text: valueText(value, its, types),
    places: placeKind ? placesIn(value, its, placeKind) : null,
  });
  const byPlace = (valueAt: (place: unknown) => unknown, its = type): ValueCase[] =>
    support.places(situation).flatMap((place) => {
      const [name, value] = [valueText(place, placeType, types), valueAt(place)];
      return value === undefined ? [] : caseOf(name, name, value, its);
    });

  const seats = support.seatContexts(situation, { ...site, needs });
  const moves = support.moveNeeds.some((need) => needs.has(need))
    ? support.moveContexts(situation, { ...site, needs })
    : null;
  const part = { span, type, variable: variable?.name ?? null, seat: seats[0]?.seat ?? null, move: null };
  if (variable) {
    const { choices } = match;
    const asked =
      moves?.find((each) => each.move === move) ?? moves?.find((each) => choices.includes(each.move)) ?? moves?.[0];
    const context = (moves ? asked : seats[0])?.context;
    const cases = context === undefined ? [] : byPlace((place) => evaluable.evaluate(variable.at(context, place)));
    return { ...part, by: 'place', move: asked?.move ?? null, cases };
  }
  if (moves) {
    const cases = moves.map((each) => caseOf(each.move, each.place, evaluable.evaluate(each.context)));
    return { ...part, by: 'move', cases };
  }
  if (seats[0] && type.startsWith(`map<${placeType},`)) {
    const values = evaluable.evaluate(seats[0].context) as ReadonlyMap<unknown, unknown>;
    return { ...part, by: 'place', cases: byPlace((place) => values.get(place), innerTypes(type)[1]) };
  }
  const cases = seats.map(({ seat, context }) => caseOf(seat, null, evaluable.evaluate(context)));
  return { ...part, by: 'seat', seat: null, cases };
}
