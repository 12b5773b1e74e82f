import type { Rules } from '../composition/rules';
import type { Clause } from '../contract';
import { gameEnded, type EventOf, type GameEvent, type Result, type Seat } from '../events';
import { seatsAfter } from '../game';
import type { Handover } from '../game-type';
import type { Situation } from '../situation';
import { situationOf, type Change, type Request } from './operation';

type Reason = 'resigned' | 'timeout';

/** This is the way out of a game that a faulty module has stopped, so it does without the score if it must. */
function scoreIfKnown({ gameType }: Rules, situation: Situation): Result['score'] {
  try {
    return gameType.interimScore(situation);
  } catch {
    return null;
  }
}

function handOver({ game, rules }: Request<unknown>, out: Seat, reason: Reason): Handover {
  const situation = situationOf(game, rules);
  const seats = game.seats.filter((seat) => seat !== out);
  const [heir] = seatsAfter(game.seats, out);
  if (seats.length <= 1 || heir === undefined) {
    const score = scoreIfKnown(rules, situation);
    return { next: null, events: [gameEnded({ outcome: 'win', reason, winners: seats, score })] };
  }
  const turn = situation.turn === out ? heir : situation.turn;
  return rules.gameType.carryOn?.({ ...situation, seats, turn }) ?? { next: turn, events: [] };
}

/** Takes a seat out of the game. With more than two seats, the others play on. */
export function eliminate(request: Request<unknown>, seat: Seat, reason: Reason): GameEvent[] {
  const { next, events } = handOver(request, seat, reason);
  const eliminated: EventOf<'SeatEliminated'> = { type: 'SeatEliminated', data: { seat, reason, next } };
  return [eliminated, ...events];
}

export const seatsOut = ({ game, after }: Change<unknown>): Seat[] =>
  game.seats.filter((seat) => !after.seats.includes(seat));

export const lastSeatWins = (reason: Reason): Clause<Change<unknown>> => ({
  id: 'last-seat-wins',
  description: `If one seat is left, it has won, for the reason \`${reason}\`.`,
  holds: ({ after: { seats, result } }) =>
    seats.length > 1 || (result?.reason === reason && result.winners.join() === seats.join()),
});
