import type { Attempt, Contract, Played, Situation } from '@outflank/rules';
import { discOf, EMPTY, HOLE, isDisc } from '../board/cell';
import type { Direction } from '../board/geometry';
import { isInside, toSquare, type Square } from '../board/square';
import { isDiscPlaced } from '../events';
import { flipsOf, legalMoves } from '../moves';
import { turnOf, type Reversi } from '../shape';
import { onePly, turnClauses, turnMovesOn } from './turn';

/** The squares that the event says were turned. */
export const flippedIn = ({ events: [first] }: Played<Reversi>): Square[] =>
  isDiscPlaced(first) ? first.data.flipped.map(toSquare) : [];

/** The opposing discs that a move closes in along one line. It walks square by square, sharing no code with play. */
export function closedLine(
  { position: { board }, move, turn }: Attempt<Reversi>,
  step: (square: Square) => Square | null,
): Square[] {
  const line: Square[] = [];
  for (let at = step(move); at && !line.includes(at); at = step(at)) {
    const cell = board.get(at);
    if (at === move || cell === discOf(turn)) return line;
    if (!isDisc(cell)) break;
    line.push(at);
  }
  return [];
}

function closedLinesFlip(played: Played<Reversi>): boolean {
  const { slots, position, after } = played;
  const stepping = (direction: Direction) => (square: Square) => slots.neighbour(square, direction, position.board);
  const closed = new Set<Square>();
  for (const direction of slots.directions)
    for (const square of closedLine(played, stepping(direction))) closed.add(square);
  for (const squares of slots.fixed) for (const square of squares) closed.delete(square);
  const flipped = flippedIn(played);
  return (
    flipped.length === closed.size &&
    [...closed].every((square) => after.position.board.get(square) === discOf(played.turn))
  );
}

function changedSquares({ position, after }: Played<Reversi>): number {
  const [was, is] = [position.board.cells, after.position.board.cells];
  let changed = 0;
  for (let index = 0; index < was.length; index++) if (was.charCodeAt(index) !== is.charCodeAt(index)) changed++;
  return changed;
}

/** Ends the explanation of a refused move. */
export function instead(attempt: Situation<Reversi>): string {
  const moves = legalMoves(turnOf(attempt, attempt.turn)).map(({ name }) => name);
  if (moves.length === 0) return 'You have no legal move, so pass.';
  return `You can play ${moves.slice(0, 20).join(', ')}${moves.length > 20 ? ' and more' : ''}.`;
}

export const playContract: Contract<Attempt<Reversi>, Played<Reversi>> = {
  preconditions: [
    {
      id: 'off-board',
      description: 'The square is on the board, and is no hole.',
      holds: ({ position, move }) => position.board.has(move),
      explain: (attempt) => {
        const {
          position: { board },
          move,
        } = attempt;
        const why =
          isInside(board, move) && board.get(move) === HOLE
            ? 'is a hole'
            : `is off this board, which runs from a1 to ${board.squares.at(-1)?.name ?? ''}`;
        return `${move.name} ${why}. ${instead(attempt)}`;
      },
    },
    {
      id: 'square-occupied',
      description: 'The square is empty.',
      holds: ({ position, move }) => position.board.get(move) === EMPTY,
      explain: (attempt) => `${attempt.move.name} already has a disc. ${instead(attempt)}`,
    },
    {
      id: 'no-flips',
      description: 'The disc turns at least one opposing disc.',
      holds: (attempt) => flipsOf(turnOf(attempt, attempt.turn), attempt.move).length > 0,
      explain: (attempt) => `A disc on ${attempt.move.name} would turn nothing. ${instead(attempt)}`,
    },
  ],
  postconditions: [
    {
      id: 'disc-placed',
      description: "The square holds the mover's disc.",
      holds: ({ move, turn, after }) => after.position.board.get(move) === discOf(turn),
    },
    {
      id: 'one-more-disc',
      description: 'The board has one more disc than before.',
      holds: ({ position, after }) => after.position.board.count(EMPTY) === position.board.count(EMPTY) - 1,
    },
    {
      id: 'closed-lines-flip',
      description:
        "Every line of opposing discs that runs from the square to one of the mover's has turned, and no other disc has.",
      holds: closedLinesFlip,
    },
    {
      id: 'nothing-else-changes',
      description: 'The squares that changed are the placed one and those recorded as flipped.',
      holds: (played) => changedSquares(played) === flippedIn(played).length + 1,
    },
    {
      id: 'no-sudden-win',
      description: 'A placement does not win by itself.',
      holds: ({ after }) => after.result?.reason !== 'win-condition',
    },
    turnMovesOn,
    onePly,
    ...turnClauses,
  ],
};
