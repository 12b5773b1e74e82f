import { gameEnded, type EventOf, type Result } from '../events';
import { sameJson } from '../json';
import { areWholeTeams } from '../teams';
import { isCutShort } from './start-and-end';
import type { Operation, CommandContext } from './operation';
import { notEnded, started } from './shared-clauses';

export interface Conclude {
  readonly type: 'Conclude';
  readonly actor: null;
  readonly result: Result;
}

/** Records a resignation or a timeout with the same events as in a game that was played here. */
function eliminations({ game, command: { result } }: CommandContext<Conclude>): EventOf<'SeatEliminated'>[] {
  const { outcome, reason, winners } = result;
  if (outcome !== 'win' || (reason !== 'resigned' && reason !== 'timeout')) return [];
  return game.seats
    .filter((seat) => !winners.includes(seat))
    .map((seat) => ({ type: 'SeatEliminated', data: { seat, reason, next: null } }));
}

export const conclude: Operation<Conclude> = {
  summary: "The server's own command, for an import whose record stops before play has run out.",
  preconditions: [
    {
      id: 'forbidden',
      description: 'The game is an import.',
      holds: ({ game }) => game.setup.origin === 'import',
    },
    notEnded,
    started,
    {
      id: 'impossible-result',
      description:
        'The reason is not one that only the rules can give, and a win alone has winners, all in the game and with their partners.',
      holds: ({ game, command: { result } }) =>
        isCutShort(result) &&
        (result.outcome === 'win') === result.winners.length > 0 &&
        result.winners.every((seat) => game.seats.includes(seat)) &&
        areWholeTeams(game.setup.teams, result.winners),
    },
  ],
  postconditions: [
    {
      id: 'ends-as-recorded',
      description: "The game has ended with the record's result, and no move was made.",
      holds: ({ game, command, after }) => sameJson(after.result, command.result) && after.ply === game.ply,
    },
  ],
  perform: (context) => [...eliminations(context), gameEnded(context.command.result)],
};
