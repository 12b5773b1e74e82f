import type { Rules } from '../composition/rules';
import { gameEnded, type EventOf, type Result, type Seat } from '../events';
import { seatsAfter } from '../game';
import type { Handover } from '../game-type';
import type { Situation } from '../situation';
import { seatsHeld, situationOf, type Operation, type Request } from './operation';
import { neverStuck, notOver, seated, started, type SeatCommand } from './shared-clauses';

export interface Resign extends SeatCommand {
  readonly type: 'Resign';
}

/** The seat that was named; else the caller's seat on turn; else their first that is still in the game. */
function seatResigning({ game, command }: Request<Resign>): Seat | undefined {
  const held = seatsHeld(game, command.actor).filter(
    (seat) => game.seats.includes(seat) && seat === (command.seat ?? seat),
  );
  return held.find((seat) => seat === game.turn) ?? held[0];
}

/** Resigning is the way out of a game that a faulty module has stopped, so it does without the score if it must. */
function scoreIfKnown({ gameType }: Rules, situation: Situation): Result['score'] {
  try {
    return gameType.interimScore(situation);
  } catch {
    return null;
  }
}

function handOver({ game, rules }: Request<Resign>, resigned: Seat): Handover {
  const situation = situationOf(game, rules);
  const seats = game.seats.filter((seat) => seat !== resigned);
  const [heir] = seatsAfter(game.seats, resigned);
  if (seats.length <= 1 || heir === undefined) {
    const score = scoreIfKnown(rules, situation);
    return { next: null, events: [gameEnded({ outcome: 'win', reason: 'resigned', winners: seats, score })] };
  }
  const turn = situation.turn === resigned ? heir : situation.turn;
  return rules.gameType.carryOn?.({ ...situation, seats, turn }) ?? { next: turn, events: [] };
}

export const resign: Operation<Resign> = {
  summary: 'Gives up a seat in a game that has started. With more than two seats, the others play on.',
  preconditions: [
    seated,
    notOver,
    started,
    {
      id: 'already-eliminated',
      description: 'The seat is still in the game.',
      holds: (request) => seatResigning(request) !== undefined,
      explain: () => 'That seat is already out of the game.',
    },
  ],
  postconditions: [
    {
      id: 'seat-eliminated',
      description: "One seat is out of the game: the caller's, and the one they named if they named one.",
      holds: ({ game, after, command }) => {
        const [out, ...more] = game.seats.filter((seat) => !after.seats.includes(seat));
        return (
          out !== undefined &&
          more.length === 0 &&
          game.players[out]?.playerId === command.actor &&
          out === (command.seat ?? out)
        );
      },
    },
    {
      id: 'last-seat-wins',
      description: 'If one seat is left, it has won by resignation.',
      holds: ({ after: { seats, result } }) =>
        seats.length > 1 || (result?.reason === 'resigned' && result.winners.join() === seats.join()),
    },
    neverStuck,
  ],
  perform: (request) => {
    const seat = seatResigning(request);
    if (seat === undefined) throw new Error('The caller holds no seat that is still in the game.');
    const { next, events } = handOver(request, seat);
    const eliminated: EventOf<'SeatEliminated'> = { type: 'SeatEliminated', data: { seat, reason: 'resigned', next } };
    return [eliminated, ...events];
  },
};
