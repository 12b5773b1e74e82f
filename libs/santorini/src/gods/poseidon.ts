import {
  because,
  besideAny,
  build,
  buildsAround,
  god,
  idlerOf,
  inPhase,
  mayGoOn,
  nameOf,
  NOWHERE,
  step,
  type Phase,
  type Turn,
} from '../card-kit';

/** The usual one, and three more. */
const MAX_BUILDS = 4;

const idlesOnGround = (turn: Turn): boolean => idlerOf(turn) !== NOWHERE && turn.board.heightOf(idlerOf(turn)) === 0;

const extraBuilds: Phase = {
  name: 'extra-builds',
  kind: 'build',
  need: 'repeats',
  actions: (turn) => (idlesOnGround(turn) && turn.built.length < MAX_BUILDS ? buildsAround(turn, idlerOf(turn)) : []),
};

export const poseidon = god({
  id: 'poseidon',
  version: 1,
  summary: 'At the end of his turn, the worker that did not move may build up to three times, if it is on the ground.',
  players: [3, 4],
  anyBoard: true,
  power: { plan: [step, build, extraBuilds] },
  contract: {
    own: {
      Build: {
        requiresInstead: {
          'out-of-reach': {
            id: 'not-beside-idle-worker',
            description: 'A further build is on a neighbour of the worker that did not move.',
            applies: inPhase('extra-builds'),
            holds: (attempt) => besideAny(attempt, [idlerOf(attempt.position.soFar)]),
            explain: because(({ move }) => `${nameOf(move.to)} is not beside the worker that did not move.`),
          },
        },
        ensuresInstead: {
          'turn-ends': {
            id: 'three-more-from-ground',
            description:
              'With the other worker on the ground, the turn is over or goes on for up to three more builds.',
            applies: ({ position }) => idlesOnGround(position.soFar),
            holds: (played) => mayGoOn(played, MAX_BUILDS),
          },
        },
      },
    },
  },
});
