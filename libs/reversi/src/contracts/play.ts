import { keysIn, type Contract } from '@outflank/rules';
import { discOf, EMPTY, HOLE } from '../board/cell';
import { gridOf } from '../board/grid';
import { isInside } from '../board/square';
import { captures } from '../flips';
import { isPermitted } from '../placements';
import { turnOf, type Placed, type Placing } from '../shape';
import { legalMovesAdvice } from './advice';
import { isPreferred, notForbidden } from './bans';
import { boardBeforeEffects, effectsRecorded } from './effects';
import { flipCount, turnsExactly } from './lines';
import { endsWhenAllStuck, onePly, turnMovesOn } from './turn';

function changedSquares(placed: Placed): number {
  const [was, is] = [placed.position.board.cells, boardBeforeEffects(placed).cells];
  let changed = 0;
  for (let index = 0; index < was.length; index++) if (was.charCodeAt(index) !== is.charCodeAt(index)) changed++;
  return changed;
}

export const playContract: Contract<Placing, Placed> = {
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
        const { cells } = gridOf(board);
        const why =
          isInside(board, move) && board.get(move) === HOLE
            ? 'is a hole'
            : `is off this board, which runs from ${cells[0]?.name ?? ''} to ${cells.at(-1)?.name ?? ''}`;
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
      description: 'The disc turns at least one opposing disc, or a rule permits it there.',
      holds: (attempt) => {
        const turn = turnOf(attempt, attempt.turn);
        return captures(turn, attempt.move) || isPermitted(turn, attempt.move);
      },
      explain: (attempt) => `A disc on ${attempt.move.name} would turn nothing. ${legalMovesAdvice(attempt)}`,
    },
    notForbidden,
    isPreferred,
  ],
  postconditions: [
    {
      id: 'disc-placed',
      description: "The square holds the mover's disc.",
      holds: (placed) => boardBeforeEffects(placed).get(placed.move) === discOf(placed.turn),
    },
    {
      id: 'one-more-disc',
      description: 'The board has one more disc than before.',
      holds: (placed) => boardBeforeEffects(placed).count(EMPTY) === placed.position.board.count(EMPTY) - 1,
    },
    {
      id: 'closed-lines-flip',
      description:
        "Every line of opposing discs that runs from the square to one of the mover's or a partner's has turned, and no other disc has. A rule may choose among them.",
      holds: (played) => turnsExactly(played),
    },
    {
      id: 'nothing-else-changes',
      description: 'The squares that changed are the placed one and those recorded as flipped.',
      holds: (played) => changedSquares(played) === flipCount(played) + 1,
    },
    {
      id: 'no-sudden-win',
      description: "A placement wins at once only by a rule's ending.",
      holds: ({ after: { result }, slots }) =>
        result?.reason !== 'win-condition' || keysIn(slots, 'endings').includes(result.module ?? ''),
    },
    effectsRecorded,
    turnMovesOn,
    onePly,
    endsWhenAllStuck,
  ],
};
