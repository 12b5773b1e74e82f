import type { Attempt, Contract, Played, Situation } from '@outflank/rules';
import { discOf, EMPTY, HOLE } from '../board/cell';
import { isInside } from '../board/square';
import { captures, legalMoves } from '../moves';
import { turnOf, type Reversi } from '../shape';
import { flippedIn, turnsExactly } from './lines';
import { endsWhenAllStuck, onePly, turnMovesOn } from './turn';

function changedSquares({ position, after }: Played<Reversi>): number {
  const [was, is] = [position.board.cells, after.position.board.cells];
  let changed = 0;
  for (let index = 0; index < was.length; index++) if (was.charCodeAt(index) !== is.charCodeAt(index)) changed++;
  return changed;
}

/** Ends the explanation of a refused move. */
export function legalMovesAdvice(attempt: Situation<Reversi>): string {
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
        return `${move.name} ${why}. ${legalMovesAdvice(attempt)}`;
      },
    },
    {
      id: 'square-occupied',
      description: 'The square is empty.',
      holds: ({ position, move }) => position.board.get(move) === EMPTY,
      explain: (attempt) => `${attempt.move.name} already has a disc. ${legalMovesAdvice(attempt)}`,
    },
    {
      id: 'no-flips',
      description: 'The disc turns at least one opposing disc.',
      holds: (attempt) => captures(turnOf(attempt, attempt.turn), attempt.move),
      explain: (attempt) => `A disc on ${attempt.move.name} would turn nothing. ${legalMovesAdvice(attempt)}`,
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
      holds: (played) => turnsExactly(played),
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
    endsWhenAllStuck,
  ],
};
