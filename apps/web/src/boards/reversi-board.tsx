import { moveOf } from '@outflank/client';
import { Star } from 'lucide-react';
import type { BoardProps } from './board-props';
import { ReversiGrid } from './reversi-grid';

const STAR = { content: <Star size="45%" color="#ffd43b" fill="#ffd43b" />, about: 'suggested' };

export function ReversiBoard(props: BoardProps) {
  const { state, events = [], onMove, pending, suggested } = props;
  const { position, turn, legalMoves } = state;
  return (
    <ReversiGrid
      board={(position as { board: string[] }).board}
      legal={onMove ? (legalMoves ?? []) : []}
      turn={turn}
      last={events.flatMap((event) => moveOf(event) ?? [])[0]?.move}
      pending={pending}
      noteOn={(square) => (square === suggested ? STAR : undefined)}
      onPick={onMove && (({ name }) => onMove(name))}
    />
  );
}
