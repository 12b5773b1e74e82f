import { god, riseOf, SIMPLE, winsUnlessVetoed } from '../card-kit';

export const pan = god({
  id: 'pan',
  version: 1,
  summary: 'Also wins by stepping down two or more levels.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { winsByStep: ({ rise }) => rise <= -2 },
  winText: 'Pan wins by stepping down two or more levels.',
  contract: {
    own: {
      Step: {
        ensuresInstead: {
          'only-climbing-wins': {
            id: 'dropping-wins',
            description: 'A step down two or more levels has won, unless another card vetoes it.',
            applies: (played) => riseOf(played) <= -2,
            holds: winsUnlessVetoed,
          },
        },
      },
    },
  },
});
