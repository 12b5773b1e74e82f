import { moveOf } from '@outflank/client';
import { Star } from 'lucide-react';
import type { BoardProps } from './board-props';
import { ReversiGrid } from './reversi-grid';
import { Zoom } from './zoom';

const STAR = { content: <Star size="45%" color="#ffd43b" fill="#ffd43b" />, about: 'suggested' };

export function ReversiBoard(props: BoardProps) {
  const { state, events = [], onMove, pending, suggested, promptPlace } = props;
  const { position, turn, legalMoves } = state;
  const { board } = position as { board: string[] };
  const last = events.flatMap((event) => moveOf(event) ?? [])[0]?.move;
  // A pass has no square, so the view goes to a move that can follow it.
  const follow = suggested ?? (last === 'pass' ? legalMoves?.[0] : last);
  return (
    <Zoom rows={board.length} columns={board[0]?.length ?? 0} follow={follow} buttonPlace={promptPlace}>
      <ReversiGrid
        board={board}
        legal={onMove ? (legalMoves ?? []) : []}
        turn={turn}
        last={last}
        pending={pending}
        noteOn={(square) => (square === suggested ? STAR : undefined)}
        onPick={onMove && (({ name }) => onMove(name))}
      />
    </Zoom>
  );
}
