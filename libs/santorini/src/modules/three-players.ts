import { isEvent, memorize, z, type ModuleClause, type Passed } from '@outflank/rules';
import { seatsBegin, turnsGoRound, WRITTEN_FOR_TWO } from '../contracts/seats';
import { canTakeTurn } from '../flow/open-turn';
import { stateOf } from '../flow/state';
import { evolve } from '../position';
import { santoriniModule, type Santorini } from '../shape';
import { NOT_FOR_THREE } from '../tags';

const stuckSeatLeaves: ModuleClause<Passed<Santorini>, unknown> = {
  id: 'stuck-seat-leaves',
  description: 'A seat goes out only if it could not take a whole turn, and its workers have then left the board.',
  holds: (played) =>
    played.events.every((event, index) => {
      if (!isEvent(event, 'SeatEliminated')) return true;
      const earlier = played.events.slice(0, index);
      const [position, memory] = [earlier.reduce(evolve, played.position), earlier.reduce(memorize, played.memory)];
      const { seat } = event.data;
      return (
        !canTakeTurn(stateOf({ ...played, position, memory }), seat) &&
        played.after.position.board.workersOf(seat).length === 0
      );
    }),
};

const ensures = [turnsGoRound, stuckSeatLeaves];

export const threePlayers = santoriniModule({
  id: 'three-players',
  version: 1,
  summary:
    'Orange plays after White. The first win ends the game. Who cannot take a whole turn is out: their workers leave, and their card stops acting.',
  parameters: z.strictObject({}),
  conflicts: { [NOT_FOR_THREE]: 'That card is not for three players.', writtenCards: WRITTEN_FOR_TWO },
  strategy: () => ({ players: 3 }),
  contract: { Start: { ensures: [seatsBegin(3)] }, Play: { ensures }, Pass: { ensures } },
});
