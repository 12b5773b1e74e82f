import { asSentence, titleOf, z } from '@outflank/rules';
import { aboutPlacement, tooCostly } from '../expressions';
import { phrasesFor } from '../expression-words';
import { reversiModule } from '../shape';

const USUAL_MESSAGE = 'This variant forbids that move.';

export const forbidWhen = reversiModule({
  id: 'forbid-when',
  version: 1,
  summary: 'A placement for which the expression is true is illegal. Its counts are from before the move.',
  parameters: z.strictObject({
    expression: aboutPlacement.schema,
    message: z.string().min(1).max(200).default(USUAL_MESSAGE).describe('What the player is told.'),
  }),
  example: { expression: 'isEdge && placed < 12', message: 'No edges yet.' },
  repeatable: true,
  explainRule: ({ expression, message }, { key }) => ({
    title: titleOf(key, 'Forbidden moves'),
    text: `${message === USUAL_MESSAGE ? '' : `${asSentence(message)} `}You may not place a disc if ${aboutPlacement.inWords(expression, phrasesFor('your'))}.`,
  }),
  strategy: ({ expression, message }) => {
    const { evaluate } = aboutPlacement.compile(expression);
    return { forbids: (before, placement) => evaluate([before, placement]) && message };
  },
  check: ({ expression }, { slots }) => tooCostly(aboutPlacement.compile(expression).cost, slots),
  contract: {},
});
