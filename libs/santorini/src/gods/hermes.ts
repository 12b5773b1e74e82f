import { because, besideEither, build, god, inPhase, ownBuilds, ownSteps, riseOf, SIMPLE, step } from '../card-kit';
import { stepFollows, widened, type Phase, type Turn } from '../card-kit';

const stayedLevel = ({ climbed, descended }: Turn): boolean => !climbed && !descended;

/** A pass at the first step has declined all moving, so it is not offered again. */
const levelSteps: Phase = {
  name: 'level-steps',
  kind: 'move',
  need: 'repeats',
  level: true,
  actions: (turn) => (turn.step && stayedLevel(turn) ? ownSteps(turn, ({ rise }) => rise === 0) : []),
};

const eitherBuilds = widened(build, (turn) => (stayedLevel(turn) ? ownBuilds(turn) : []));

export const hermes = god({
  id: 'hermes',
  version: 1,
  summary: 'Instead of a usual turn, both workers may take any number of level steps, or none, and then either builds.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { plan: [{ ...step, need: 'optional' }, levelSteps, eitherBuilds] },
  contract: {
    own: {
      Step: {
        requires: [
          {
            id: 'not-level',
            description: 'Every step after the first is level.',
            applies: inPhase('level-steps'),
            holds: (attempt) => riseOf(attempt) === 0,
            explain: because(() => 'After a level step, every further step must be level.'),
          },
        ],
        ensuresInstead: {
          'build-follows': {
            id: 'steps-on-if-level',
            description: 'Only a level step may be followed by another.',
            applies: stepFollows,
            holds: (played) => riseOf(played) === 0,
          },
        },
      },
      Build: {
        requiresInstead: {
          'out-of-reach': {
            id: 'beside-neither-worker',
            description: 'If no step changed level, the target is a neighbour of either worker.',
            applies: ({ position }) => stayedLevel(position.soFar),
            ...besideEither,
          },
        },
      },
    },
  },
});
