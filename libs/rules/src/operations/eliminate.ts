import type { Rules } from '../composition/rules';
import type { Clause } from '../contract';
import { gameEnded, type EventOf, type GameEvent, type Result, type Seat } from '../events';
import { seatsAfter } from '../game';
import type { NextTurn } from '../game-type';
import type { Situation } from '../situation';
import { situationOf, type ChangeContext, type CommandContext } from './operation';

type Reason = 'resigned' | 'timeout' | 'claimed';

/** Resigning must work even when a faulty module has blocked the game, so an error here only leaves the score null. */
function scoreIfKnown({ gameType }: Rules, situation: Situation): Result['score'] {
  try {
    return gameType.interimScore(situation);
  } catch {
    return null;
  }
}

function nextTurnWithout({ game, rules }: CommandContext<unknown>, out: Seat, reason: Reason): NextTurn {
  const situation = situationOf(game, rules);
  const seats = game.seats.filter((seat) => seat !== out);
  const [nextSeat] = seatsAfter(game.seats, out);
  if (seats.length <= 1 || nextSeat === undefined) {
    const score = scoreIfKnown(rules, situation);
    return { next: null, events: [gameEnded({ outcome: 'win', reason, winners: seats, score })] };
  }
  const turn = situation.turn === out ? nextSeat : situation.turn;
  return rules.gameType.autoAdvance?.({ ...situation, seats, turn }) ?? { next: turn, events: [] };
}

/** Takes a seat out of the game. With more than two seats, the others play on. */
export function eliminate(context: CommandContext<unknown>, seat: Seat, reason: Reason): GameEvent[] {
  const { next, events } = nextTurnWithout(context, seat, reason);
  const eliminated: EventOf<'SeatEliminated'> = { type: 'SeatEliminated', data: { seat, reason, next } };
  return [eliminated, ...events];
}

export const seatsOut = ({ game, after }: ChangeContext<unknown>): Seat[] =>
  game.seats.filter((seat) => !after.seats.includes(seat));

export const lastSeatWins = (reason: Reason): Clause<ChangeContext<unknown>> => ({
  id: 'last-seat-wins',
  description: `If one seat is left, it has won, for the reason \`${reason}\`.`,
  holds: ({ after: { seats, result } }) =>
    seats.length > 1 || (result?.reason === reason && result.winners.join() === seats.join()),
});
