import { because, build, god, inPhase, moverOf, onRim, step, stepFollows, stepsFrom, type Phase } from '../card-kit';

const rimSteps: Phase = {
  name: 'rim-steps',
  kind: 'move',
  need: 'repeats',
  actions: (turn) => (onRim(moverOf(turn)) ? stepsFrom(turn, moverOf(turn)) : []),
};

export const triton = god({
  id: 'triton',
  version: 1,
  summary: 'After any step onto the rim, may step again.',
  players: [3, 4],
  anyBoard: true,
  power: { plan: [step, rimSteps, build] },
  contract: {
    own: {
      Step: {
        requires: [
          {
            id: 'same-worker-steps-on',
            description: 'A further step is by the same worker.',
            applies: inPhase('rim-steps'),
            holds: ({ position, move }) => move.from === moverOf(position.soFar),
            explain: because(() => 'Only the worker that stepped onto the rim may step again.'),
          },
        ],
        ensuresInstead: {
          'build-follows': {
            id: 'steps-on-from-rim',
            description: 'Only a step onto the rim may be followed by another.',
            applies: stepFollows,
            holds: ({ move }) => onRim(move.to),
          },
        },
      },
    },
  },
});
