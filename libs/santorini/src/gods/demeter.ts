import { because, build, buildsAround, god, inPhase, mayGoOn, moverOf, SIMPLE, step, type Phase } from '../card-kit';

const secondBuild: Phase = {
  name: 'second-build',
  kind: 'build',
  need: 'optional',
  actions: (turn) => buildsAround(turn, moverOf(turn), (space) => !turn.built.includes(space)),
};

export const demeter = god({
  id: 'demeter',
  version: 1,
  summary: 'May build a second time, on another space.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { plan: [step, build, secondBuild] },
  contract: {
    own: {
      Build: {
        requires: [
          {
            id: 'same-space-twice',
            description: 'A second build is on another space.',
            applies: inPhase('second-build'),
            holds: ({ position, move }) => move.to !== position.soFar.built[0],
            explain: because(() => 'The second build must go on another space.'),
          },
        ],
        ensuresInstead: {
          'turn-ends': {
            id: 'two-builds-at-most',
            description: 'The turn is over, or an optional second build follows the first.',
            holds: (played) => mayGoOn(played, 2),
          },
        },
      },
    },
  },
});
