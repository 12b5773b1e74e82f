import { Refused, type Actor, type Game, type Seat } from '@outflank/rules';

export const hasFlagged = (game: Game, seat: Seat): boolean =>
  !game.seats.includes(seat) && game.clock?.remainingMs[seat] === 0;

export function tooLate(seat: Seat): Refused {
  const detail = `It is too late: ${seat} has run out of time. Read the game to see how it stands.`;
  return new Refused({ code: 'game-over', detail });
}

/** A late move gets one answer, whether it made the flag fall itself or found it fallen. */
export function blameTheClock(refusal: Refused, game: Game, actor: Actor): Refused {
  if (refusal.code !== 'version-conflict' && refusal.code !== 'not-your-turn') return refusal;
  const held = game.setup.seats.filter((seat) => game.players[seat]?.playerId === actor);
  const isOut = !held.some((seat) => game.seats.includes(seat));
  const suspects = isOut ? held : game.result?.reason === 'timeout' ? game.setup.seats : [];
  const late = suspects.find((seat) => hasFlagged(game, seat));
  return late === undefined ? refusal : tooLate(late);
}
