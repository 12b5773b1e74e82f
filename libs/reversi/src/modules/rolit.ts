import { capitalised, listInWords, z } from '@outflank/rules';
import { COLOURS, isDisc } from '../board/cell';
import { ALL_DIRECTIONS } from '../board/geometry';
import { inCentre } from '../board/layouts';
import type { Square } from '../board/square';
import { legalMovesAdvice } from '../contracts/advice';
import { centreFault, centreIs } from '../contracts/start';
import { onlyOnSquares } from '../parameters';
import { capturingMoves, isPermitted } from '../placements';
import { reversiModule, turnOf } from '../shape';
import type { Turn } from '../slots';

const besideDisc = ({ board, slots }: Turn, square: Square): boolean =>
  ALL_DIRECTIONS.some((direction) => {
    const neighbour = slots.neighbour(square, direction, board);
    return neighbour !== null && isDisc(board.get(neighbour));
  });

export const rolit = reversiModule({
  id: 'rolit',
  version: 1,
  summary:
    'Two to four colours. Capture if you can; otherwise place beside any disc. Play goes on until the board is full.',
  parameters: z.strictObject({
    players: z.int().min(2).max(4).describe('They take black, white, red and green, in that order.'),
  }),
  example: { players: 3 },
  keepsSymmetry: true,
  explainRule: ({ players }) =>
    `${listInWords(COLOURS.slice(0, players).map(capitalised))} play, in that order. Turn discs if you can, and otherwise place beside any disc. Play goes on until the board is full.`,
  strategy: ({ players }) => ({
    seats: COLOURS.slice(0, players),
    layout: inCentre('G', 'R', 'X', 'O'),
    flipless: (turn, square, canCapture) => !canCapture && besideDisc(turn, square),
  }),
  check: (_, { slots }) =>
    onlyOnSquares(slots, 'A hexagon has no four centre squares. `seats` with `place-beside` plays as Rolit does.'),
  contract: {
    Start: {
      ensuresInstead: {
        'crosswise-start': {
          id: 'four-colour-start',
          description: 'The chosen number of seats play, and the centre holds green and red above black and white.',
          holds: (started, { players }) => started.after.seats.length === players && centreIs(started, 'GR', 'XO'),
          explain: (started, { players }) => centreFault(started, 'GR', 'XO') ?? `${players} seats must play.`,
        },
      },
    },
    Play: {
      requiresInstead: {
        'no-flips': {
          id: 'not-beside-a-disc',
          description: 'A seat that cannot capture places beside a disc.',
          applies: (attempt) => capturingMoves(turnOf(attempt, attempt.turn), 1).length === 0,
          holds: (attempt) =>
            [besideDisc, isPermitted].some((test) => test(turnOf(attempt, attempt.turn), attempt.move)),
          explain: (attempt) => `${attempt.move.name} touches no disc. ${legalMovesAdvice(attempt)}`,
        },
      },
    },
  },
});
