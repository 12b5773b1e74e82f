import { z } from '@outflank/rules';
import { SEATS, TEAMS } from '../seats';
import { santoriniModule } from '../shape';
import { NOT_FOR_FOUR } from '../tags';
import { seatsBegin, turnsGoRound } from './seat-clauses';

export const teams = santoriniModule({
  id: 'teams',
  version: 1,
  summary:
    'Blue and Orange play against White and Black. Partners share two workers, use only their own cards, and win or lose together.',
  parameters: z.strictObject({}),
  conflicts: { [NOT_FOR_FOUR]: 'That card is not for teams.' },
  strategy: () => ({ players: 4, teams: TEAMS }),
  contract: {
    Start: { ensures: [seatsBegin(4)] },
    Place: {
      ensures: [
        {
          id: 'workers-shared',
          description: "Every worker belongs to a team's first seat, whichever partner placed it.",
          holds: ({ after }) => after.position.board.workers.every(({ owner }) => SEATS.some((seat) => seat === owner)),
        },
      ],
    },
    Play: { ensures: [turnsGoRound] },
    Pass: { ensures: [turnsGoRound] },
  },
});
