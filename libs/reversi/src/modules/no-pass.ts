import { seatsAfter, z } from '@outflank/rules';
import { hasMove } from '../moves';
import { reversiModule, turnOf } from '../shape';

export const noPass = reversiModule({
  id: 'no-pass',
  version: 1,
  summary: 'The game ends when the player on turn has no move.',
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  strategy: () => ({ stuck: 'end' }),
  explainResult: () => 'The game ended because the player on turn had no move.',
  contract: {
    Start: {
      ensuresInstead: {
        'ends-when-all-stuck': {
          id: 'ends-if-first-is-stuck',
          description: 'The game goes on only if the seat that moves first has a move.',
          holds: ({ after }) => after.turn === null || hasMove(turnOf(after, after.turn)),
        },
      },
    },
    Play: {
      ensuresInstead: {
        'ends-when-all-stuck': {
          id: 'ends-when-next-is-stuck',
          description: 'Unless the move won outright, the game has ended if, and only if, the next seat has no move.',
          holds: ({ seats, turn, after }) =>
            after.result?.reason === 'win-condition' ||
            (after.result === null) === hasMove(turnOf(after, seatsAfter(seats, turn)[0] ?? turn)),
        },
      },
    },
    End: { waives: ['nobody-can-move'] },
  },
});
