import {
  because,
  besideAny,
  Board,
  build,
  domeOn,
  freeAround,
  god,
  moverOf,
  nameOf,
  NOWHERE,
  step,
  TOP,
  widened,
  type Before,
  type Space,
} from '../card-kit';

const femaleOf = (board: Board, seat: string): Space =>
  board.workersOf(seat).find(({ number }) => number === 0)?.at ?? NOWHERE;

const femaleDomes = {
  id: 'not-beside-female',
  description: 'A dome that the worker who moved could not build is beside the female worker.',
  applies: (attempt: Before) => {
    const { position, move } = attempt;
    return (
      move.verb === 'dome' && (position.board.heightOf(move.to) < TOP || !besideAny(attempt, [moverOf(position.soFar)]))
    );
  },
  holds: (attempt: Before) => besideAny(attempt, [femaleOf(attempt.position.board, attempt.turn)]),
  explain: because(({ position, move, turn }) =>
    femaleOf(position.board, turn) === NOWHERE
      ? 'You have no female worker left to build that dome.'
      : `${nameOf(move.to)} is not beside your female worker.`,
  ),
};

export const selene = god({
  id: 'selene',
  version: 1,
  summary:
    'Her first worker is female. Instead of the usual build, that worker may put a dome beside it at any height, whichever moved.',
  players: [3, 4],
  anyBoard: true,
  labels: { female: 'Female worker' },
  power: {
    plan: [step, widened(build, (turn) => freeAround(turn, femaleOf(turn.board, turn.seat)).map(domeOn))],
    remembers: ({ board }, { seat }) => {
      const female = femaleOf(board, seat);
      return { female: female === NOWHERE ? null : nameOf(female) };
    },
  },
  contract: { own: { Build: { requiresInstead: { 'out-of-reach': femaleDomes, 'wrong-piece': femaleDomes } } } },
});
