import { z } from '@outflank/rules';
import { samePoints, scoreParts } from '../contracts/end';
import { aboutSeat } from '../expressions';
import { phrasesFor } from '../expression-words';
import { reversiModule, turnOf } from '../shape';

export const scoreBy = reversiModule({
  id: 'score-by',
  version: 1,
  summary: "The expression gives each seat's count, instead of its number of discs.",
  parameters: z.strictObject({ expression: aboutSeat.schema }),
  example: { expression: 'mine + 5 * myCorners' },
  explainRule: ({ expression }) => ({
    title: 'Score',
    text: `Your score is ${aboutSeat.inWords(expression, phrasesFor('your'))}.`,
  }),
  strategy: ({ expression }) => {
    const { evaluate } = aboutSeat.compile(expression);
    return { count: (turn) => evaluate([turn]) };
  },
  explainResult: (_, { expression }) => `The score is ${aboutSeat.inWords(expression, phrasesFor('a player’s'))}.`,
  contract: {
    End: {
      ensuresInstead: {
        'each-disc-counts-one': {
          id: 'expression-gives-count',
          description: "A seat's count is what the expression gives for it.",
          holds: (ended, { expression }) =>
            ended.slots.seats.every((seat) =>
              samePoints(
                scoreParts(ended, seat).count,
                aboutSeat.compile(expression).evaluate([turnOf(ended.after, seat)]),
              ),
            ),
        },
      },
    },
  },
});
