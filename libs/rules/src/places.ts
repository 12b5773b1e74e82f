import type { Rules } from './composition/rules';
import { unlessModuleFails } from './contract';
import type { Result, Seat, Setup } from './events';
import type { Game } from './game';
import { isScored } from './operations/start-and-end';
import { PARTNER_OUT, scoreOfSide, sidesOf } from './teams';

/** By seat: 1 is first. Partners share a place, as do sides that tie. A game with no result has none. */
export type Places = Readonly<Record<Seat, number>>;

/** What places are worked out from. A Game is one. */
export interface Placed extends Pick<Game, 'result' | 'out'>, Partial<Pick<Game, 'outAt'>> {
  readonly setup: Pick<Setup, 'seats' | 'teams'>;
}

type Side = readonly Seat[];
type Compare = (first: number, second: number) => number;

/** Without the rules, the result shows whether high or low is better. If it fits both or neither, scores part nobody. */
function compareByResult(result: Result, sides: readonly Side[]): Compare {
  const scores = sides.map((side) => scoreOfSide(result.score ?? {}, side));
  const explains = (best: number): boolean => {
    const leaders = sides.filter((_, index) => scores[index] === best);
    return result.outcome === 'draw'
      ? leaders.length > 1
      : leaders.flat().some((seat) => result.winners.includes(seat));
  };
  const sign = Number(explains(Math.max(...scores))) - Number(explains(Math.min(...scores)));
  return (first, second) => sign * (second - first);
}

/** From 1 for the last side to go, or 0 for one that is still in. Sides that lose by one ply go together. */
function exitOrderOf(side: Side, { out, outAt = {} }: Placed): number {
  const gone = Object.keys(out).filter((seat) => out[seat] !== PARTNER_OUT);
  const own = gone.find((seat) => side.includes(seat));
  if (own === undefined) return 0;
  const lostWith = (seat: Seat): boolean =>
    out[seat] === 'loss-condition' && out[own] === out[seat] && outAt[own] === outAt[seat];
  return gone.length - gone.findIndex((seat) => seat === own || lostWith(seat));
}

/**
 * The winners come first. The other sides still in the game follow, by score if that decided it, and then those that
 * are out, of which the last to go is best. `rules` is null where a module is not loaded.
 */
export function placesOf(placed: Placed, rules: Rules | null): Places {
  const { setup, result } = placed;
  if (!result || result.outcome === 'void') return {};
  const sides = sidesOf(setup.teams, setup.seats);
  const tierOf = (side: Side): number =>
    side.some((seat) => result.winners.includes(seat)) ? -1 : exitOrderOf(side, placed);
  const score = sides.length > 2 && isScored(result) ? result.score : null;
  const rank = (compare: Compare): Places => {
    const isAhead = (side: Side, of: Side): boolean =>
      tierOf(side) === 0 && tierOf(of) === 0
        ? score !== null && compare(scoreOfSide(score, side), scoreOfSide(score, of)) < 0
        : tierOf(side) < tierOf(of);
    const placeOf = (own: Side): number => 1 + sides.filter((side) => isAhead(side, own)).length;
    return Object.fromEntries(
      setup.seats.map((seat) => [seat, placeOf(sides.find((side) => side.includes(seat)) ?? [])]),
    );
  };
  const byRules =
    rules?.gameType.compareScores &&
    unlessModuleFails(() => rank((first, second) => rules.gameType.compareScores?.(first, second, rules.slots) ?? 0));
  const stillIn = (): Side[] => sides.filter((side) => tierOf(side) <= 0);
  return byRules ?? rank(compareByResult(result, stillIn()));
}
