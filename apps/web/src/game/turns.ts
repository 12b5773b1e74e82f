import type { GameHistory, Move } from '@outflank/client';
import { skinOf } from '../boards/skins';

export interface NumberedTurn {
  readonly number: number;
  readonly moves: readonly Move[];
}

/** The entries of the move list. Each stage of a turn has its own. A fork counts on from its first ply. */
export function numberedTurns(history: GameHistory): NumberedTurn[] {
  const { turnHasStages } = skinOf(history.steps[0]?.state.gameType ?? '');
  const turns = turnHasStages ? history.moves.map((move) => [move]) : history.turns;
  const first = turns[0]?.[0]?.ply ?? 1;
  return turns.map((moves, index) => ({ number: first + index, moves }));
}
