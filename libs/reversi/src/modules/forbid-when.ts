import { z } from '@outflank/rules';
import { legalMovesAdvice } from '../contracts/play';
import { aboutPlacement, tooCostly } from '../expressions';
import { flipsOf } from '../moves';
import { reversiModule, turnOf } from '../shape';

export const forbidWhen = reversiModule({
  id: 'forbid-when',
  version: 1,
  summary: 'A placement for which the expression is true is illegal. Its counts are from before the move.',
  parameters: z.strictObject({
    expression: aboutPlacement.schema,
    message: z.string().min(1).max(200).default('This variant forbids that move.').describe('What the player is told.'),
  }),
  example: { expression: 'isEdge && placed < 12', message: 'No edges yet.' },
  repeatable: true,
  strategy: ({ expression }) => {
    const { evaluate } = aboutPlacement.compile(expression);
    return { forbids: (before, placement) => evaluate([before, placement]) };
  },
  check: ({ expression }, { slots }) => tooCostly(aboutPlacement.compile(expression).cost, slots),
  contract: {
    Play: {
      requires: [
        {
          id: 'move-forbidden',
          description: 'The expression is false for this placement.',
          holds: (attempt, { expression }) => {
            const [turn, square] = [turnOf(attempt, attempt.turn), attempt.move];
            return !aboutPlacement.compile(expression).evaluate([turn, { square, flips: flipsOf(turn, square) }]);
          },
          explain: (attempt, { message }) => `${message} ${legalMovesAdvice(attempt)}`,
        },
      ],
    },
  },
});
