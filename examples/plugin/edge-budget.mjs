import { isEdge, reversiModule } from 'outflank/reversi';
import { z } from 'outflank/rules';

/**
 * How many discs a seat has placed on the edge. The board cannot tell, since discs are turned, so the module remembers.
 * @param {import('outflank/rules').Self} self
 * @param {import('outflank/rules').Memory} memory
 * @param {string} seat
 */
const spent = (self, memory, seat) => Number(self.recall(memory, seat) ?? 0);

export const edgeBudget = reversiModule({
  id: 'example.edge-budget',
  version: 1,
  summary: 'Each seat may place only so many discs on the edge of the board.',
  parameters: z.strictObject({
    moves: z.int().min(0).max(100).describe('For each seat, in the whole game. A corner counts once.'),
  }),
  example: { moves: 8 },
  explainRule: ({ moves }) => `Each player may place ${moves} discs on the edge of the board.`,
  shows: ({ memory, seats }, { moves }, self) =>
    seats.map((seat) => ({ label: 'Edge moves left', seat, value: moves - spent(self, memory, seat) })),
  strategy: ({ moves }, self) => ({
    forbids: ({ board, memory, seat }, { square }) =>
      isEdge(board, square) &&
      spent(self, memory, seat) >= moves &&
      `${square.name} is on the edge, and you have used your ${moves} there.`,
    remembers: ({ board, memory, seat }, { square }) =>
      isEdge(board, square) ? [self.remember(seat, spent(self, memory, seat) + 1)] : [],
  }),
  contract: {
    Play: {
      ensures: [
        {
          id: 'example.edge-move-counted',
          description: 'A disc on the edge costs its seat one edge move, and nothing else costs any.',
          holds: ({ position, move, memory, turn, seats, after }, _parameters, self) =>
            seats.every((seat) => {
              const cost = seat === turn && isEdge(position.board, move) ? 1 : 0;
              return spent(self, after.memory, seat) === spent(self, memory, seat) + cost;
            }),
        },
      ],
    },
  },
});
