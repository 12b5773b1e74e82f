import type { RecordedResult } from '@outflank/records';
import type { Result } from '@outflank/rules';
import { DISCS, EMPTY, HOLE } from '../board/cell';
import type { Position } from '../board/position';
import type { Reversi } from '../shape';
import type { PortableGame } from './portable-game';
import type { Side, GameSettings } from './settings';

export const leaderBy = (blackLead: number): Side | null =>
  blackLead === 0 ? null : blackLead > 0 ? 'black' : 'white';

/** A result such as 34-30. Programs differ on whether it includes the empty squares, so either count matches. */
export function byScore(text: string, score: Readonly<Record<Side, number>>): RecordedResult {
  return {
    text,
    winner: leaderBy(score.black - score.white),
    reason: 'recorded',
    score,
    agreesWith: (played, position) => {
      if (played.score?.black === score.black && played.score.white === score.white) return true;
      const { board } = position as Reversi['position'];
      return board.count(DISCS.black) === score.black && board.count(DISCS.white) === score.white;
    },
  };
}

export const byWinner = (text: string, winner: Side | null, reason: RecordedResult['reason']): RecordedResult => ({
  text,
  winner,
  reason,
  score: null,
});

export const squaresIn = (board: Position): number => board.cells.length - board.count(HOLE);

/** What Black wins by, given its lead in points before komi. */
const marginOf = (lead: number, { komi, anti }: GameSettings): number => (anti ? komi - lead : lead - komi) + 0;

/** Files round a margin with komi in it to two decimals. */
const ROUNDING = 0.011;

/**
 * A result given as Black's margin, after komi. It matches the board with or without the empty squares. Null for a
 * margin that the board cannot give.
 */
export function byMargin(text: string, margin: number, settings: GameSettings): RecordedResult | null {
  const squares = squaresIn(settings.start);
  if (Math.abs(margin) > squares + Math.abs(settings.komi) + ROUNDING) return null;
  const black = (squares + margin) / 2;
  const isScore = settings.komi === 0 && !settings.anti && Number.isInteger(black);
  return {
    ...byWinner(text, leaderBy(margin), 'recorded'),
    score: isScore ? { black, white: squares - black } : null,
    agreesWith: (_, position) => {
      const { board } = position as Reversi['position'];
      return [finalLead(board), board.squareScore].some(
        (lead) => Math.abs(marginOf(lead, settings) - margin) < ROUNDING,
      );
    },
  };
}

/** With the empty squares given to whoever has more discs. */
const finalLead = (board: Position): number => board.squareScore + Math.sign(board.squareScore) * board.count(EMPTY);

const NAMED_REASONS = ['resigned', 'timeout', 'agreed', 'claimed', 'awarded'] as const;

/** How a game ended, as a writer needs it. */
export interface Ending extends Pick<RecordedResult, 'winner'> {
  readonly reason: (typeof NAMED_REASONS)[number] | 'recorded';
  /** What Black won by, after komi. Null where a winner alone is known. */
  readonly margin: number | null;
}

/**
 * Null for a game that is running or void. One that was played out is scored with the empty squares whatever its own
 * rules, since that is how these files are read.
 */
export function endingOf(result: Result | null, portable: PortableGame): Ending | null {
  if (!result || result.outcome === 'void') return null;
  const [winner = null] = result.winners;
  const { reason, score } = result;
  if (reason === 'no-moves')
    return { winner, reason: 'recorded', margin: marginOf(finalLead(portable.last), portable) };
  const named = NAMED_REASONS.find((each) => each === reason);
  if (named) return { winner, reason: named, margin: null };
  // Earlier imports of a winner alone have the discs on the board as their score.
  const { black = 0, white = 0 } = score ?? {};
  const isGiven = black + white === squaresIn(portable.start) && leaderBy(black - white) === winner;
  return { winner, reason: 'recorded', margin: isGiven ? black - white : null };
}

/** With komi, the empty squares can change the winner, and a file would then name the wrong one. */
export function dependsOnEmpties(result: Result | null, portable: PortableGame): string | null {
  if (result?.reason !== 'no-moves') return null;
  const winner = leaderBy(Number(marginOf(finalLead(portable.last), portable).toFixed(6)));
  return winner === (result.winners[0] ?? null) ? null : 'a result that would change if the empty squares were scored';
}
