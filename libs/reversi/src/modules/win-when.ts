import { teamOf, titleOf, z } from '@outflank/rules';
import { afterEffects } from '../contracts/effects';
import { flippedIn } from '../contracts/lines';
import { aboutPlacement } from '../expressions';
import { phrasesFor } from '../expression-words';
import { reversiModule, turnOf } from '../shape';

export const winWhen = reversiModule({
  id: 'win-when',
  version: 1,
  summary: 'The mover wins at once if the expression is true after a placement. Its counts are from after the move.',
  parameters: z.strictObject({ expression: aboutPlacement.schema }),
  example: { expression: 'myCorners >= 2' },
  repeatable: true,
  explainRule: ({ expression }, { key }) => ({
    title: titleOf(key, 'Sudden win'),
    text: `You win at once if, after you place a disc, ${aboutPlacement.inWords(expression, phrasesFor('your'))}.`,
  }),
  strategy: ({ expression }) => {
    const { evaluate } = aboutPlacement.compile(expression);
    return { wins: (after, placement) => evaluate([after, placement]) };
  },
  explainResult: (_, { expression }, { key }) => {
    const label = key.split(':')[1];
    return `The last move met the winning condition${label ? ` “${label}”` : ''}: ${aboutPlacement.inWords(expression, phrasesFor('the mover’s'))}.`;
  },
  contract: {
    Play: {
      ensuresInstead: {
        'no-sudden-win': {
          id: 'wins-when-true',
          description: 'If the expression is true, the mover has won, with any partner, by `win-condition`.',
          applies: (played, { expression }) =>
            aboutPlacement
              .compile(expression)
              .evaluate([
                turnOf({ ...afterEffects(played), seats: played.seats }, played.turn),
                { square: played.move, flips: flippedIn(played) },
              ]),
          holds: ({ turn, slots, after: { result } }) =>
            result?.reason === 'win-condition' && result.winners.join() === teamOf(slots.teams, turn).join(),
        },
      },
    },
  },
});
