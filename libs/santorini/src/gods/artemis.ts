import { because, build, god, inPhase, moverOf, SIMPLE, step, stepFollows, stepsFrom, type Phase } from '../card-kit';

const secondStep: Phase = {
  name: 'second-step',
  kind: 'move',
  need: 'optional',
  actions: (turn) => stepsFrom(turn, moverOf(turn), (to) => to !== turn.step?.from),
};

export const artemis = god({
  id: 'artemis',
  version: 1,
  summary: 'May take a second step with the same worker, but not back to where it started.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { plan: [step, secondStep, build] },
  contract: {
    own: {
      Step: {
        requires: [
          {
            id: 'second-step-goes-on',
            description: 'A second step is by the same worker, and not back to its start.',
            applies: inPhase('second-step'),
            holds: ({ position: { soFar }, move }) => move.from === soFar.step?.to && move.to !== soFar.step.from,
            explain: because(() => 'Only the same worker may step again, and not back.'),
          },
        ],
        ensuresInstead: {
          'build-follows': {
            id: 'two-steps-at-most',
            description: 'Only the first step may be followed by another.',
            applies: stepFollows,
            holds: ({ position }) => position.soFar.step === null,
          },
        },
      },
    },
  },
});
