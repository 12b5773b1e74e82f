import { afterEffects, canPlace, discOf, isEdge, opposingDiscs, reversiModule } from 'outflank/reversi';
import { z } from 'outflank/rules';

/**
 * The opposing discs that are not on the edge.
 * @param {import('outflank/reversi').Turn} turn
 */
const exposedDiscs = (turn) => opposingDiscs(turn).filter((square) => !isEdge(turn.board, square));

export const turncoat = reversiModule({
  id: 'example.turncoat',
  version: 1,
  summary: 'Once a game, a seat may bribe an opposing disc that is not on the edge, instead of placing.',
  parameters: z.strictObject({
    from: z.int().min(0).max(600).describe('How many discs must have been placed first.'),
  }),
  example: { from: 10 },
  keepsSymmetry: true,
  strategy: ({ from }, self) => ({
    actions: [
      {
        verb: 'bribe',
        message: `You have one bribe, for an inner disc, once ${from} discs have been placed.`,
        choices: (turn) =>
          turn.placed >= from && !self.recall(turn.memory, turn.seat) && canPlace(turn)
            ? exposedDiscs(turn).map((square) => [square])
            : [],
        effects: ({ seat }, { squares }) => [
          { set: squares.map((square) => [square, discOf(seat)]) },
          self.remember(seat, true),
        ],
      },
    ],
  }),
  contract: {
    Action: {
      ensures: [
        {
          id: 'example.bribe-spent',
          description: 'A seat that bribes has spent its bribe.',
          // Another module's actions come here too.
          holds: (played, _parameters, self) =>
            played.move.verb !== 'bribe' || self.recall(afterEffects(played).memory, played.turn) === true,
        },
      ],
    },
  },
});
