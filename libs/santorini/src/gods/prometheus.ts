import {
  areNeighbours,
  because,
  besideEither,
  build,
  god,
  inPhase,
  ownBuilds,
  ownSteps,
  riseOf,
  SIMPLE,
} from '../card-kit';
import { step, stepFollows, wonOutright, type Phase, type Step, type Turn } from '../card-kit';

const earlyBuild: Phase = { name: 'early-build', kind: 'build', need: 'optional', actions: ownBuilds };

/** Where both workers are beside the early build, either counts as its builder. */
const mayFollow = ({ built }: Turn, { from, rise }: Step): boolean =>
  built.every((early) => areNeighbours(early, from) && rise <= 0);

export const prometheus = god({
  id: 'prometheus',
  version: 1,
  summary: 'May build before stepping. That worker then steps without climbing, and builds again.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { plan: [earlyBuild, { ...step, actions: (turn) => ownSteps(turn, (next) => mayFollow(turn, next)) }, build] },
  contract: {
    own: {
      Build: {
        requiresInstead: {
          'out-of-reach': {
            id: 'beside-neither-worker',
            description: 'A build before the step is on a neighbour of either worker.',
            applies: inPhase('early-build'),
            ...besideEither,
          },
        },
        ensuresInstead: {
          'turn-ends': {
            id: 'step-follows',
            description: 'A step follows the early build, unless that ended the game.',
            applies: inPhase('early-build'),
            holds: (played) => wonOutright(played) || stepFollows(played),
          },
        },
      },
      Step: {
        requires: [
          {
            id: 'builder-stays-low',
            description: 'After an early build, a worker beside it steps, and not upwards.',
            holds: (attempt) => mayFollow(attempt.position.soFar, { ...attempt.move, rise: riseOf(attempt) }),
            explain: because(() => 'The worker that built must be the one to step, and cannot climb.'),
          },
        ],
      },
    },
  },
});
