import { describeOutcome } from '@outflank/client';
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
  readonly teams?: readonly (readonly string[])[] | undefined;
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

/** A team's outcome is such as `black+red`. Its numbers and its colour are those of its first seat. */
export const seatOf = (outcome: string): string => outcome.split('+')[0] ?? outcome;

/** The teams that they all have, or else the seats that any of them has, and then `draws`. */
export function outcomesOf(groups: readonly OutcomeCounts[]): string[] {
  const [teams, ...others] = groups.map((group) => group.teams?.map((team) => team.join('+')));
  if (teams && others.every((other) => other?.join() === teams.join())) return [...teams, DRAWS];
  const seats = new Set(groups.flatMap(({ wins }) => Object.keys(wins)));
  return [...SEATS.filter((seat) => seats.delete(seat)), ...seats, DRAWS];
}

/** Undefined where no game could have ended so. */
export function shareOf({ games, wins, draws, intervals, played }: OutcomeCounts, outcome: string): Share | undefined {
  const seat = seatOf(outcome);
  const [count, among] = outcome === DRAWS ? [draws, games] : [wins[seat], played?.[seat] ?? games];
  const interval = intervals[seat];
  return count === undefined || !interval || among === 0 ? undefined : { ...interval, count, share: count / among };
}

export const outcomeName = (outcome: string): string =>
  outcome === DRAWS ? 'Draws' : describeOutcome({ outcome: 'win', winners: outcome.split('+') });

export const outcomeColour = (outcome: string): string =>
  outcome === DRAWS ? 'var(--draw)' : colourOf(seatOf(outcome));

export const describeInterval = ({ low, high }: Interval): string => `${(100 * low).toFixed(1)}–${percent(high, 1)}`;

export const describeShare = (share: Share | undefined): string =>
  share ? `${percent(share.share, 1)} (${describeInterval(share)})` : '–';
