import { z } from '@outflank/rules';
import { ALL_DIRECTIONS } from '../board/geometry';
import { turnsExactly } from '../contracts/lines';
import { reversiModule } from '../shape';

const LINES = {
  orthogonal: ALL_DIRECTIONS.filter(([down, across]) => down === 0 || across === 0),
  diagonal: ALL_DIRECTIONS.filter(([down, across]) => down !== 0 && across !== 0),
};

export const flipDirections = reversiModule({
  id: 'flip-directions',
  version: 1,
  summary: 'Only straight lines count, or only diagonal ones.',
  parameters: z.strictObject({ directions: z.enum(['orthogonal', 'diagonal']).describe('The lines that count.') }),
  example: { directions: 'orthogonal' },
  conflicts: { hexagon: 'Among hexagons, no line is more straight or more diagonal than another.' },
  keepsSymmetry: true,
  explainRule: ({ directions }) => ({
    title: 'Lines',
    text:
      directions === 'orthogonal'
        ? 'Only lines along a row or a column count. Diagonal ones turn nothing.'
        : 'Only diagonal lines count. Those along a row or a column turn nothing.',
  }),
  strategy: ({ directions }) => ({ directions: LINES[directions] }),
  contract: {
    Play: {
      ensures: [
        {
          id: 'only-chosen-lines-flip',
          description: 'Discs have turned along lines of the chosen kind, and along no other.',
          holds: (played, { directions }) => turnsExactly(played, { directions: LINES[directions] }),
        },
      ],
    },
  },
});
