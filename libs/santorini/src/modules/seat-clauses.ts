import type { ModuleClause, Passed, Started } from '@outflank/rules';
import { seatAfter, type Players } from '../seats';
import type { Santorini } from '../shape';

// The clauses that the games of three and of four share.

export const seatsBegin = (players: Players): ModuleClause<Started<Santorini>, unknown> => ({
  id: 'all-seats-begin',
  description: `The board is set for ${players} players, and each has a place for a card.`,
  holds: ({ after: { position } }) =>
    position.board.players === players && Object.keys(position.cards).length === players,
});

export const turnsGoRound: ModuleClause<Passed<Santorini>, unknown> = {
  id: 'turns-go-round',
  description: 'After a turn, the next seat that is still in the game is on turn.',
  applies: ({ position }) => 'optional' in position.stage,
  holds: ({ turn, after }) => [null, turn, seatAfter(after.seats, turn)].includes(after.turn),
};
