import { linesOf, Unreadable, type GameFile, type PlayedGame } from '@outflank/records';
import type { Position } from '../board/position';
import { toPortableGame } from '../formats/portable-game';
import type { Side } from '../formats/settings';
import type { ScoredMove } from './after-board';
import { playOn } from './play-on';
import { readPositions, type PositionNote, type WrittenPosition } from './read-positions';

/** A position to analyse or solve. */
export interface LastPosition {
  readonly kind: 'position';
  readonly line: number;
  readonly board: Position;
  /** Null if the file does not show it. */
  readonly toMove: Side | null;
  readonly scores: readonly ScoredMove[];
  /** How many of the file's moves led to it. */
  readonly movesPlayed: number;
}

export const NO_SIDE = 'The board must be followed by X or O for the side to move.';

/** Each board of a file, after any moves that follow it. */
export function* lastPositionsIn(file: Pick<GameFile, 'chunks'>): Iterable<LastPosition | PositionNote> {
  try {
    for (const found of readPositions(linesOf(file))) yield found.kind === 'position' ? afterMoves(found) : found;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    yield { kind: 'fault', line: error.line ?? 1, message: error.message };
  }
}

function afterMoves({ line, board, toMove, scores, moves }: WrittenPosition): LastPosition | PositionNote {
  if (moves.length === 0) return { kind: 'position', line, board, toMove, scores, movesPlayed: 0 };
  const last = toMove ? playOn({ board, toMove }, moves) : NO_SIDE;
  if (typeof last === 'string') return { kind: 'fault', line, message: last };
  return { kind: 'position', line, ...last, scores, movesPlayed: moves.length };
}

/** Where a game stopped, unless its rules would give that position another value than the standard ones do. */
export function lastPositionOf(played: PlayedGame, line: number): LastPosition | PositionNote {
  const game = toPortableGame(played);
  if (typeof game !== 'string' && !game.anti && game.komi === 0)
    return {
      kind: 'position',
      line,
      board: game.last,
      toMove: game.toMove,
      scores: [],
      movesPlayed: game.plies.length,
    };
  const what = typeof game === 'string' ? game : `the rule \`${game.anti ? 'anti' : 'komi'}\``;
  return { kind: 'fault', line, message: `Only Reversi under the standard rules can be examined, and not ${what}.` };
}
