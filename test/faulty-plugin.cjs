const { reversiModule } = require('outflank/reversi');
const { z } = require('outflank/rules');

module.exports = [
  reversiModule({
    id: 'test.faulty',
    version: 1,
    summary: 'Throws at the second placement, so that only play finds the fault.',
    parameters: z.strictObject({}),
    strategy: () => ({
      wins: ({ placed }) => {
        if (placed === 2) throw new Error('This is the second placement.');
        return false;
      },
    }),
    contract: {
      Play: {
        ensures: [
          {
            id: 'test.disc-placed',
            description: 'A disc has been placed.',
            holds: ({ after }) => after.position.placed > 0,
          },
        ],
      },
    },
  }),
];
