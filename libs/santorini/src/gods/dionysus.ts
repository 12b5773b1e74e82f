import { because, build, god, goesOn, inExtraTurn, nameOf, stepsFrom, wonOutright, type Phase } from '../card-kit';

const enemyStep: Phase = {
  name: 'enemy-step',
  kind: 'move',
  need: 'required',
  actions: (turn) =>
    turn.board.workers.flatMap(({ at }) => (turn.board.enemyAt(at, turn.seat) ? stepsFrom(turn, at) : [])),
};

export const dionysus = god({
  id: 'dionysus',
  version: 1,
  summary:
    'Each time he completes a tower, may take one more step and build with an enemy worker. Nobody wins during that.',
  players: [3, 4],
  anyBoard: true,
  power: {
    extraTurn: {
      plan: [enemyStep, { ...build, name: 'enemy-build' }],
      isEarnedBy: ({ built, board }) => built.some((space) => board.hasTower(space)),
    },
  },
  contract: {
    own: {
      Step: {
        requiresInstead: {
          'not-your-worker': {
            id: 'not-an-enemy-worker',
            description: "In the extra turn, the worker is an enemy's.",
            applies: inExtraTurn,
            holds: ({ position, move, turn }) => position.board.enemyAt(move.from, turn) !== undefined,
            explain: because(({ move }) => `The extra step is an enemy worker's, and ${nameOf(move.from)} has none.`),
          },
        },
        ensuresInstead: {
          'climbing-wins': {
            id: 'extra-step-never-wins',
            description: 'A step of the extra turn has not won.',
            applies: inExtraTurn,
            holds: (played) => !wonOutright(played),
          },
        },
      },
      Build: {
        ensuresInstead: {
          'turn-ends': {
            id: 'extra-turn-after-tower',
            description: 'The turn is over, or it completed a tower and an optional step with an enemy worker follows.',
            applies: goesOn,
            holds: ({ move, after }) => {
              const { board, stage } = after.position;
              return board.hasTower(move.to) && inExtraTurn(after) && stage.kind === 'move' && stage.optional;
            },
          },
        },
      },
    },
  },
});
