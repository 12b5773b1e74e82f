import { z } from '@outflank/rules';
import { EMPTY } from '../board/cell';
import { allowedMoves } from '../moves';
import { isAllowed } from '../placements';
import { reversiModule, turnOf } from '../shape';

export const placeAnywhere = reversiModule({
  id: 'place-anywhere',
  version: 1,
  summary: 'A disc may go on any empty square. Lines that it closes still turn.',
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  strategy: () => ({ flipless: () => true }),
  contract: {
    Play: {
      waives: ['no-flips'],
      ensures: [
        {
          id: 'every-square-open',
          description: 'Any empty square that no other rule closes is a legal move for the seat on turn.',
          holds: ({ after, slots }) => {
            const turn = after.turn === null ? null : turnOf(after, after.turn);
            if (!turn || slots.opening?.(turn)) return true;
            const open = turn.board.squares.filter((at) => turn.board.get(at) === EMPTY && isAllowed(turn, at));
            return allowedMoves(turn).length === open.length;
          },
        },
      ],
    },
  },
});
