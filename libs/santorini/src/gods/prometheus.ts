import {
  areNeighbours,
  because,
  besideAny,
  build,
  buildsAround,
  god,
  inPhase,
  nameOf,
  ownSpaces,
  riseOf,
  step,
  stepFollows,
  stepsFrom,
  wonOutright,
  type Action,
  type Phase,
  type Turn,
} from '../card-kit';

const earlyBuild: Phase = {
  name: 'early-build',
  kind: 'build',
  need: 'optional',
  actions: (turn) => ownSpaces(turn).flatMap((at) => buildsAround(turn, at)),
};

/** Where both workers are beside the early build, either may be taken to have made it. */
function steps(turn: Turn): Action[] {
  const [early] = turn.built;
  if (early === undefined) return ownSpaces(turn).flatMap((from) => stepsFrom(turn, from));
  return ownSpaces(turn)
    .filter((from) => areNeighbours(from, early))
    .flatMap((from) => stepsFrom(turn, from, (_, rise) => rise <= 0));
}

export const prometheus = god({
  id: 'prometheus',
  version: 1,
  summary: 'May build before stepping. That worker then steps without climbing, and builds again.',
  power: { plan: [earlyBuild, { ...step, actions: steps }, build] },
  contract: {
    own: {
      Build: {
        requiresInstead: {
          'out-of-reach': {
            id: 'beside-neither-worker',
            description: 'A build before the step is on a neighbour of either worker.',
            applies: inPhase('early-build'),
            holds: (attempt) => besideAny(attempt, ownSpaces(attempt.position.soFar)),
            explain: because(({ move }) => `${nameOf(move.to)} is beside neither of your workers.`),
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
            holds: (attempt) =>
              attempt.position.soFar.built.every(
                (space) => areNeighbours(space, attempt.move.from) && riseOf(attempt) <= 0,
              ),
            explain: because(() => 'The worker that built must be the one to step, and cannot climb.'),
          },
        ],
      },
    },
  },
});
