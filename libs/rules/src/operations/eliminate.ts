import type { Rules } from '../composition/rules';
import type { Clause } from '../contract';
import { gameEnded, type EventOf, type GameEvent, type Result, type Seat } from '../events';
import { seatsAfter, type Game } from '../game';
import type { NextTurn } from '../game-type';
import type { Situation } from '../situation';
import { PARTNER_OUT, sidesOf, teamOf } from '../teams';
import { situationOf, type ChangeContext, type CommandContext } from './operation';
import { isCutShort } from './start-and-end';

type Reason = 'resigned' | 'timeout' | 'claimed';

/** Resigning must work even when a faulty module has blocked the game, so an error here only leaves the score null. */
function scoreIfKnown({ gameType }: Rules, situation: Situation): Result['score'] {
  try {
    return gameType.interimScore(situation);
  } catch {
    return null;
  }
}

function nextTurnWithout({ game, rules }: CommandContext<unknown>, out: readonly Seat[], reason: Reason): NextTurn {
  const situation = situationOf(game, rules);
  const seats = game.seats.filter((seat) => !out.includes(seat));
  const turn = [situation.turn, ...seatsAfter(game.seats, situation.turn)].find((seat) => seats.includes(seat));
  if (sidesOf(game.setup.teams, seats).length <= 1 || turn === undefined) {
    const score = scoreIfKnown(rules, situation);
    return { next: null, events: [gameEnded({ outcome: 'win', reason, winners: seats, score })] };
  }
  const interrupted = turn === situation.turn ? undefined : situation.turn;
  const midTurn = game.midTurn && interrupted === undefined;
  return (
    rules.gameType.autoAdvance?.({ ...situation, seats, turn, midTurn }, interrupted) ?? { next: turn, events: [] }
  );
}

/** The seat, and then its partners that are still in the game. */
const withPartners = ({ setup, seats }: Game, seat: Seat): Seat[] => [
  seat,
  ...seats.filter((other) => other !== seat && teamOf(setup.teams, seat).includes(other)),
];

/** Takes a seat out of the game, with its partners. If two sides or more are left, they play on. */
export function eliminate(context: CommandContext<unknown>, seat: Seat, reason: Reason): GameEvent[] {
  const out = withPartners(context.game, seat);
  const { next, events } = nextTurnWithout(context, out, reason);
  const eliminated = out.map((each): EventOf<'SeatEliminated'> => ({
    type: 'SeatEliminated',
    data: { seat: each, reason: each === seat ? reason : PARTNER_OUT, next },
  }));
  return [...eliminated, ...events];
}

/** The seat that the command put out, if its partners went with it and no other seat did, but by the rules. */
export function seatPutOut({ game, after }: ChangeContext<unknown>): Seat | undefined {
  const out = Object.keys(after.out).filter((seat) => game.seats.includes(seat));
  const [seat] = out;
  if (seat === undefined) return undefined;
  const side = withPartners(game, seat);
  const isByRules = (other: Seat): boolean => !isCutShort({ reason: after.out[other] ?? '' });
  return side.every((each) => out.includes(each)) && out.slice(1).every(isByRules) ? seat : undefined;
}

export const lastSeatWins = (reason: Reason): Clause<ChangeContext<unknown>> => ({
  id: 'last-seat-wins',
  description: `If one seat or one team is left, it has won, for the reason \`${reason}\` unless the rules put out another.`,
  holds: ({ after: { setup, seats, result, out } }) => {
    if (sidesOf(setup.teams, seats).length > 1) return true;
    const lastToGo = Object.values(out).findLast((why) => why !== PARTNER_OUT);
    return result?.winners.join() === seats.join() && (result.reason === reason || lastToGo !== reason);
  },
});
