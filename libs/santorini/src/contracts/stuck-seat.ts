import { isEvent, memorize, type Clause, type Passed } from '@outflank/rules';
import { canTakeTurn } from '../flow/open-turn';
import { stateOf } from '../flow/state';
import { evolve } from '../position';
import type { Santorini } from '../shape';

export const stuckSeatLeaves: Clause<Passed<Santorini>> = {
  id: 'stuck-seat-leaves',
  description:
    'A seat goes out only by the ending of a written card, or if it could not take a whole turn, and its workers have then left the board.',
  onlyWith: ['players'],
  holds: (played) =>
    played.events.every((event, index) => {
      if (!isEvent(event, 'SeatEliminated')) return true;
      const earlier = played.events.slice(0, index);
      const [position, memory] = [earlier.reduce(evolve, played.position), earlier.reduce(memorize, played.memory)];
      const { seat, module } = event.data;
      return (
        (module !== undefined || !canTakeTurn(stateOf({ ...played, position, memory }), seat)) &&
        played.after.position.board.workersOf(seat).length === 0
      );
    }),
};
