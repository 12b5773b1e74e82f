import {
  because,
  build,
  buildsAround,
  god,
  inPhase,
  mayGoOn,
  moverOf,
  SIMPLE,
  step,
  TOP,
  type Phase,
} from '../card-kit';

const secondBuild: Phase = {
  name: 'second-build',
  kind: 'build',
  need: 'optional',
  actions: (turn) =>
    buildsAround(turn, moverOf(turn), (space) => turn.built.includes(space) && turn.board.heightOf(space) < TOP),
};

export const hephaestus = god({
  id: 'hephaestus',
  version: 1,
  summary: 'May put a second block on top of the first, but never a dome.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { plan: [step, build, secondBuild] },
  contract: {
    own: {
      Build: {
        requires: [
          {
            id: 'not-a-block-on-top',
            description: 'A second build is a block on the same space.',
            applies: inPhase('second-build'),
            holds: ({ position, move }) => move.verb === 'build' && move.to === position.soFar.built[0],
            explain: because(() => 'The second build must be a block on top of the first.'),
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
