import { z } from '@outflank/rules';
import { inCentre } from '../board/layouts';
import { onlyInCentre } from '../contracts/start';
import { laidOut } from '../set-up';
import { reversiModule } from '../shape';
import { unseatedDiscs } from '../unseated-discs';

export const oneDiscEach = inCentre('G', 'R', 'X', 'O');

export const rolitStart = reversiModule({
  id: 'rolit-start',
  version: 1,
  summary: 'Starts with one disc of each of the four colours, as in Rolit.',
  parameters: z.strictObject({}),
  conflicts: { hexagon: 'A hexagon has no four centre squares. `starting-discs` changes its start.' },
  keepsSymmetry: true,
  explainRule: () => 'The game starts with a green and a red disc above a black and a white one.',
  strategy: () => ({ layout: oneDiscEach }),
  warnings: (_, { slots, seats }) =>
    unseatedDiscs(laidOut(slots).board.cells, seats, String).map(({ message }) => ({ message })),
  contract: {
    Start: {
      ensuresInstead: {
        'crosswise-start': {
          id: 'one-disc-each',
          description: 'The four centre squares hold green and red above black and white.',
          ...onlyInCentre('GR', 'XO'),
        },
      },
    },
  },
});
