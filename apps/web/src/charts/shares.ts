import { capitalised } from '@outflank/client';
import { colourOf } from '../boards/seat-colours';
import { percent } from '../shell/words';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** How some games ended, as results, the explorer and a playtest all give it. */
export interface OutcomeCounts {
  readonly games: number;
  readonly wins: Readonly<Record<string, number>>;
  readonly draws: number;
  readonly intervals: Readonly<Record<string, Interval>>;
  /** The games that have each seat, where that is not all of them. */
  readonly played?: Readonly<Record<string, number>>;
}

export interface Group extends OutcomeCounts {
  readonly label: string;
}

export interface Share extends Interval {
  readonly count: number;
  readonly share: number;
}

export const DRAWS = 'draws';

/** The order of seats in a chart, since the server's keys come in no set order. */
const SEATS = ['black', 'white', 'red', 'green'];

/** The seats that any of them has, then `draws`. */
export function outcomesOf(groups: readonly OutcomeCounts[]): string[] {
  const seats = new Set(groups.flatMap(({ wins }) => Object.keys(wins)));
  return [...SEATS.filter((seat) => seats.delete(seat)), ...seats, DRAWS];
}

/** Undefined where no game could have ended so. */
export function shareOf({ games, wins, draws, intervals, played }: OutcomeCounts, outcome: string): Share | undefined {
  const [count, among] = outcome === DRAWS ? [draws, games] : [wins[outcome], played?.[outcome] ?? games];
  const interval = intervals[outcome];
  return count === undefined || !interval || among === 0 ? undefined : { ...interval, count, share: count / among };
}

export const outcomeName = (outcome: string): string => (outcome === DRAWS ? 'Draws' : `${capitalised(outcome)} wins`);

export const outcomeColour = (outcome: string): string => (outcome === DRAWS ? 'var(--draw)' : colourOf(outcome));

export const describeInterval = ({ low, high }: Interval): string => `${(100 * low).toFixed(1)}–${percent(high, 1)}`;

export const describeShare = (share: Share | undefined): string =>
  share ? `${percent(share.share, 1)} (${describeInterval(share)})` : '–';
