import { because, canFinishAfter, god, legalWithoutCard } from '../card-kit';

export const persephone = god({
  id: 'persephone',
  version: 1,
  summary: 'If the enemy can climb this turn and still finish it, they must.',
  players: [3, 4],
  anyBoard: true,
  power: { demands: ({ climbed }, ahead) => climbed || ahead.some(({ kind, level }) => kind === 'move' && !level) },
  contract: {
    opposing: {
      Play: {
        requiresInstead: {
          'dead-end': {
            id: 'must-climb',
            description: 'If a turn with a climb in it can be finished, the move leads to such a turn.',
            applies: legalWithoutCard,
            holds: canFinishAfter,
            explain: because(() => 'You can climb this turn, so Persephone makes you.'),
          },
        },
      },
    },
  },
});
