import { z, type AmendmentsOf } from '@outflank/rules';
import { isDisc } from '../board/cell';
import { ALL_DIRECTIONS } from '../board/geometry';
import type { Square } from '../board/square';
import { legalMovesAdvice } from '../contracts/advice';
import { capturingMoves, isPermitted } from '../placements';
import { reversiModule, turnOf, type Reversi } from '../shape';
import type { Slots, Turn } from '../slots';

const besideDisc = ({ board, slots }: Turn, square: Square): boolean =>
  ALL_DIRECTIONS.some((direction) => {
    const neighbour = slots.neighbour(square, direction, board);
    return neighbour !== null && isDisc(board.get(neighbour));
  });

export const besideUnlessCapturing: Slots['flipless'] = (turn, square, canCapture) =>
  !canCapture && besideDisc(turn, square);

export const placingBeside: AmendmentsOf<Reversi, unknown> = {
  Play: {
    requiresInstead: {
      'no-flips': {
        id: 'not-beside-a-disc',
        description: 'A seat that cannot capture places beside a disc.',
        applies: (attempt) => {
          const turn = turnOf(attempt, attempt.turn);
          return !turn.slots.opening?.(turn) && capturingMoves(turn, 1).length === 0;
        },
        holds: (attempt) => [besideDisc, isPermitted].some((test) => test(turnOf(attempt, attempt.turn), attempt.move)),
        explain: (attempt) => `${attempt.move.name} touches no disc. ${legalMovesAdvice(attempt)}`,
      },
    },
  },
};

export const placeBeside = reversiModule({
  id: 'place-beside',
  version: 1,
  summary: 'Capture if you can; otherwise place beside any disc, as in Rolit.',
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  explainRule: () => 'Turn discs if you can, and otherwise place beside any disc.',
  strategy: () => ({ flipless: besideUnlessCapturing }),
  contract: placingBeside,
});
