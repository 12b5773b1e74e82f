import { seatsAfter, z, type Passed } from '@outflank/rules';
import { hasMove } from '../moves';
import { reversiModule, turnOf, type Reversi } from '../shape';
import { hasEffects } from '../slots';

const endsWhenNextIsStuck = {
  id: 'ends-when-next-is-stuck',
  description: 'Unless a rule has ended it otherwise, the game has ended if, and only if, the next seat has no move.',
  holds: ({ seats, turn, after, slots }: Passed<Reversi>): boolean => {
    if (after.turn !== null) return hasMove(turnOf(after, after.turn));
    // A game that has ended does not record whom an effect named as next.
    const left = seatsAfter(seats, turn).filter((seat) => after.seats.includes(seat));
    const next = hasEffects(slots) ? left : left.slice(0, 1);
    return after.result?.reason !== 'no-moves' || next.some((seat) => !hasMove(turnOf(after, seat)));
  },
};

export const noPass = reversiModule({
  id: 'no-pass',
  version: 1,
  summary: 'The game ends when the player on turn has no move.',
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  explainRule: () => ({ title: 'No passing', text: 'The game ends as soon as the player on turn has no move.' }),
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
    Play: { ensuresInstead: { 'ends-when-all-stuck': endsWhenNextIsStuck } },
    Action: { ensuresInstead: { 'ends-when-all-stuck': endsWhenNextIsStuck } },
    End: { waives: ['nobody-can-move'] },
  },
});
