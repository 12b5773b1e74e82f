import { capitalised, listInWords, sidesOf, teamOf, type Seat } from '@outflank/rules';
import { pValueOfLead, sum } from './statistics';
import type { PlaytestGame, PlaytestTally } from './tally';

export interface Advantage {
  /** The seat with the most wins, or null if that is shared. For a team, its first seat. */
  readonly seat: Seat | null;
  readonly significant: boolean;
  /** How often equal sides would give such a lead. */
  readonly pValue: number;
}

const SIGNIFICANCE_LEVEL = 0.05;

export const winsOf = (games: readonly PlaytestGame[], seat: Seat): number =>
  games.filter(({ winners }) => winners.includes(seat)).length;

export const distinctOf = (games: readonly PlaytestGame[]): PlaytestGame[] => [
  ...new Map(games.map((game) => [game.fingerprint, game])).values(),
];

/** One seat stands for each side, since partners win together. */
const rivalsIn = ({ seats, teams }: PlaytestTally): Seat[] => sidesOf(teams, seats).flatMap((side) => side.slice(0, 1));

/** The lead must be significant over all games and over the distinct ones, since a repeated game is no new evidence. */
export function advantageOf(tally: PlaytestTally): Advantage {
  const [{ played }, seats] = [tally, rivalsIn(tally)];
  const most = Math.max(...seats.map((seat) => winsOf(played, seat)));
  const [seat, ...tied] = seats.filter((each) => winsOf(played, each) === most);
  if (seat === undefined || most === 0) return { seat: null, significant: false, pValue: 1 };
  const pValueIn = (games: readonly PlaytestGame[]): number =>
    pValueOfLead(winsOf(games, seat), sum(seats.map((each) => winsOf(games, each))), seats.length);
  const pValue = Math.max(pValueIn(played), pValueIn(distinctOf(played)));
  return {
    seat: tied.length > 0 ? null : seat,
    significant: pValue < SIGNIFICANCE_LEVEL,
    pValue: Number(pValue.toPrecision(2)),
  };
}

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

function describeAdvantage(tally: PlaytestTally, { seat, significant, pValue }: Advantage): string {
  const { played, teams, bot } = tally;
  const seats = rivalsIn(tally);
  const none = `No ${teams ? 'team' : 'seat'} has a significant advantage`;
  const games = `${count(played.length, 'game')} of ${bot.id} against itself`;
  const most = Math.max(...seats.map((each) => winsOf(played, each)));
  if (most === 0) return `${none}: nobody won in ${games}.`;
  const leaders = seats
    .filter((each) => winsOf(played, each) === most)
    .map((each) => listInWords(teamOf(teams, each).map(capitalised)))
    .join(teams ? ', and ' : ' and ');
  const won = `won ${most} of ${games} (${Math.round((100 * most) / played.length)}%)`;
  const p = pValue < 0.001 ? 'p < 0.001' : `p = ${pValue}`;
  if (significant) {
    const [have, they] = seat === null ? ['have', 'each'] : teams ? ['have', 'they'] : ['has', 'it'];
    return `${leaders} ${have} a significant advantage: ${they} ${won}, too many to put down to luck (${p}).`;
  }
  const lead =
    seat === null ? `${leaders}${teams ? ',' : ''} each ${won}` : `${leaders} ${won}, which could be luck (${p})`;
  return `${none}: ${lead}. More games may show a smaller one.`;
}

export function verdictOf(tally: PlaytestTally, advantage: Advantage): string {
  const { played, randomPlies, bot } = tally;
  if (played.length === 0) return 'No game was played.';
  const distinct = distinctOf(played).length;
  const endless = played.filter(({ reason }) => reason === 'endless-game').length;
  const limited = played.filter(({ reason }) => reason === 'ply-limit').length;
  return [
    describeAdvantage(tally, advantage),
    randomPlies > 0 && `The first ${randomPlies} plies of each game were random, as ${bot.id} never varies its play.`,
    distinct < played.length &&
      `There ${distinct === 1 ? 'was' : 'were'} only ${count(distinct, 'distinct game')}, and a repeat is not taken as evidence.`,
    limited > 0 && `${count(limited, 'game')} ran to the limit of plies, where the score decided.`,
    endless > 0 && `${count(endless, 'game')} did not end.`,
  ]
    .filter(Boolean)
    .join(' ');
}
