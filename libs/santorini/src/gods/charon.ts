import {
  areNeighbours,
  because,
  beyond,
  build,
  god,
  nameOf,
  neighboursOf,
  ownSpaces,
  ownSteps,
  rebuilt,
  step,
  stepFollows,
  workersGo,
  type Action,
  type Phase,
  type Space,
  type Turn,
} from '../card-kit';

const liesBetween = (at: Space, from: Space, to: Space): boolean => areNeighbours(from, at) && beyond(from, at) === to;

const mayMove = ({ forced }: Turn, at: Space): boolean => forced === null || liesBetween(at, forced.from, forced.to);

const forceEnemy: Phase = {
  name: 'force',
  kind: 'power',
  need: 'optional',
  actions: (turn) =>
    ownSpaces(turn).flatMap((at) =>
      neighboursOf(at).flatMap((from): Action[] => {
        const [enemy, to] = [turn.board.enemyAt(from, turn.seat), beyond(from, at)];
        if (!enemy || !turn.board.isFree(to)) return [];
        return [
          {
            move: `force ${nameOf(from)} ${nameOf(to)}`,
            effects: [{ type: 'WorkerForced', owner: enemy.owner, from, to }],
          },
        ];
      }),
    ),
};

export const charon = god({
  id: 'charon',
  version: 1,
  summary:
    'Before stepping, may force a neighbouring enemy to the free space directly opposite. The worker between them then moves.',
  players: [3, 4],
  anyBoard: true,
  power: {
    plan: [forceEnemy, { ...step, actions: (turn) => ownSteps(turn, ({ from }) => mayMove(turn, from)) }, build],
  },
  contract: {
    own: {
      Power: {
        requires: [
          {
            id: 'not-opposite',
            description: "An enemy goes from beside a worker of the mover's to the free space on its other side.",
            holds: ({ position: { board, soFar }, move: { from, to }, turn }) =>
              board.enemyAt(from, turn) !== undefined &&
              board.isFree(to) &&
              ownSpaces(soFar).some((at) => liesBetween(at, from, to)),
            explain: because(() => 'Force an enemy beside your worker to the free space on its other side.'),
          },
        ],
        ensures: [
          {
            id: 'enemy-ferried',
            description: 'The enemy stands there, nothing else has changed, and a step follows.',
            holds: (played) =>
              workersGo(played, [played.move.from, played.move.to]) &&
              rebuilt(played).length === 0 &&
              stepFollows(played),
          },
        ],
      },
      Step: {
        requires: [
          {
            id: 'ferryman-moves',
            description: 'After forcing an enemy, the worker that it crossed is the one to step.',
            holds: ({ position, move }) => mayMove(position.soFar, move.from),
            explain: because(() => 'The worker that forced the enemy must be the one to step.'),
          },
        ],
      },
    },
  },
});
