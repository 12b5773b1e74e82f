import { because, build, buildsAround, god, inPhase, mayGoOn, moverOf, onRim, step, type Phase } from '../card-kit';

const secondBuild: Phase = {
  name: 'second-build',
  kind: 'build',
  need: 'optional',
  actions: (turn) => buildsAround(turn, moverOf(turn), (space) => !onRim(space)),
};

export const hestia = god({
  id: 'hestia',
  version: 1,
  summary: 'May build a second time, off the rim.',
  players: [3, 4],
  anyBoard: true,
  power: { plan: [step, build, secondBuild] },
  contract: {
    own: {
      Build: {
        requires: [
          {
            id: 'second-build-on-rim',
            description: 'A second build is off the rim.',
            applies: inPhase('second-build'),
            holds: ({ move }) => !onRim(move.to),
            explain: because(() => 'The second build cannot go on the rim.'),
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
