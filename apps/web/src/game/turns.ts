import type { GameHistory, Move } from '@outflank/client';

export interface NumberedTurn {
  readonly number: number;
  readonly moves: readonly Move[];
}

/** The entries of the move list. Each phase of a Santorini turn has its own. A fork counts on from its first ply. */
export function numberedTurns(history: GameHistory): NumberedTurn[] {
  const isReversi = history.steps[0]?.state.gameType === 'reversi';
  const turns = isReversi ? history.turns : history.moves.map((move) => [move]);
  const first = turns[0]?.[0]?.ply ?? 1;
  return turns.map((moves, index) => ({ number: first + index, moves }));
}
