import { opposite, type Start } from './settings';

/** Stands for text that is in a move's place and is no square. */
export const DAMAGE = '?';

/** A square in a list that may hold several games. */
export interface Step {
  readonly square: string;
  /** The start of another game that could begin here. */
  readonly opens?: Start | null;
}

/** The turn after a move, or null if it is illegal. A side with no move passes first. */
export function turnAfter({ start: board, first: side }: Start, square: string): Start | null {
  if (square === DAMAGE) return null;
  const next = board.play(square, side);
  if (next) return { start: next, first: opposite(side) };
  const afterPass = board.play(square, opposite(side));
  return afterPass && board.moves(side).length === 0 ? { start: afterPass, first: side } : null;
}

/** Those of the turns from which all of the squares are legal, after them. */
export function turnsAfter(turns: readonly Start[], squares: readonly string[]): Start[] {
  return turns.flatMap((turn) => squares.reduce<Start | null>((at, square) => at && turnAfter(at, square), turn) ?? []);
}

export const isOver = ({ start: board }: Start): boolean =>
  board.moves('black').length === 0 && board.moves('white').length === 0;

function reachFrom(turn: Start | null, steps: readonly Step[], at: number, mayMend: boolean): number {
  const step = steps[at];
  if (!step || !turn) return turn ? at : 0;
  const next = turnAfter(turn, step.square);
  let most = next ? reachFrom(next, steps, at + 1, mayMend) : at;
  if (most < steps.length && at > 0 && step.opens)
    most = Math.max(most, reachFrom(turnAfter(step.opens, step.square), steps, at + 1, mayMend));
  if (next || !mayMend || most === steps.length) return most;

  // The step is one too many, or stands for another move, or comes after one that is missing.
  most = Math.max(most, reachFrom(turn, steps, at + 1, false));
  for (const { name } of turn.start.moves(turn.first)) {
    const mended = turnAfter(turn, name);
    most = Math.max(most, reachFrom(mended, steps, at + 1, false), reachFrom(mended, steps, at, false));
  }
  return most;
}

/** How many of the steps are legal, from the best of the turns. */
export const reach = (turns: readonly Start[], steps: readonly Step[]): number =>
  Math.max(0, ...turns.map((turn) => reachFrom(turn, steps, 0, false)));

/** The same if one move may be mended. */
export const mendedReach = (turns: readonly Start[], steps: readonly Step[]): number =>
  Math.max(0, ...turns.map((turn) => reachFrom(turn, steps, 0, true)));
