import { god, onRim, wonOutright } from '../card-kit';

export const hera = god({
  id: 'hera',
  version: 1,
  summary: "An enemy's step onto the rim never wins.",
  players: [3, 4],
  anyBoard: true,
  power: { vetoes: ({ to }) => onRim(to) },
  contract: {
    opposing: {
      Step: {
        ensuresInstead: {
          'climbing-wins': {
            id: 'rim-never-wins',
            description: 'A step onto the rim has not won.',
            applies: ({ move }) => onRim(move.to),
            holds: (played) => !wonOutright(played),
          },
        },
      },
    },
  },
});
