import type { ModuleClause, Passed, Seat } from '@outflank/rules';
import { areNeighbours, god, goesOn, powersOf, type Board, type Holder, type Santorini } from '../card-kit';

const enemyOf = (seats: readonly Seat[], seat: Seat): Seat => seats.find((each) => each !== seat) ?? seat;

/** A lone worker is apart too. */
function standApart(board: Board, seat: Seat): boolean {
  const [first, second] = board.workersOf(seat);
  return !first || !second || !areNeighbours(first.at, second.at);
}

const takesFromScattered: ModuleClause<Passed<Santorini>, Holder> = {
  id: 'takes-from-scattered',
  description:
    "As her turn begins she has the enemy's power if their workers stand apart, and otherwise they have it. It changes hands at no other time.",
  applies: ({ after }) => 'optional' in after.position.stage,
  holds: (played, { seat }) => {
    const { position, after } = played;
    const enemy = enemyOf(after.seats, seat);
    const card = after.position.cards[enemy];
    if (!card) return true;
    const begins = after.turn === seat && !(goesOn(played) && 'optional' in position.stage);
    const isHers = begins ? standApart(after.position.board, enemy) : powersOf(position, seat).includes(card);
    return (
      powersOf(after.position, seat).includes(card) === isHers &&
      (powersOf(after.position, enemy).length === 0) === isHers
    );
  },
};

export const circe = god({
  id: 'circe',
  version: 1,
  summary:
    "If the enemy's workers are not side by side as her turn begins, she has their power, and they have none, until her next turn.",
  anyBoard: true,
  conflicts: { 'starts-apart': 'Circe would take the power of a card whose workers must start apart.' },
  power: {
    reassigns({ board, seats, uses, next }, { seat }) {
      if (next !== seat) return null;
      const enemy = enemyOf(seats, seat);
      const [own = '', ...taken] = uses[seat] ?? [];
      const theirs = [...(uses[enemy] ?? []), ...taken];
      const isHers = standApart(board, enemy);
      return { uses: { [seat]: [own, ...(isHers ? theirs : [])], [enemy]: isHers ? [] : theirs } };
    },
  },
  contract: { every: { Play: { ensures: [takesFromScattered] }, Pass: { ensures: [takesFromScattered] } } },
});
