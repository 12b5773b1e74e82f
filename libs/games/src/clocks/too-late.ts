import { Refused, type Actor, type Game, type Seat } from '@outflank/rules';

export const hasTimedOut = (game: Game, seat: Seat): boolean =>
  !game.seats.includes(seat) && game.clock?.remainingMs[seat] === 0;

const missedFirstMove = ({ result, voided }: Game): boolean => result?.reason === 'aborted' && !voided;

export function tooLate(seat: Seat): Refused {
  const detail = `It is too late: ${seat} has run out of time. Read the game to see how it stands.`;
  return new Refused({ code: 'game-over', detail });
}

/** A late move gets the same refusal whether it triggered the timeout or arrived after it. */
export function withTimeoutCause(refusal: Refused, game: Game, actor: Actor): Refused {
  if (refusal.code !== 'version-conflict' && refusal.code !== 'not-your-turn') return refusal;
  if (missedFirstMove(game))
    return new Refused({
      code: 'game-over',
      detail: 'The game was aborted, because a first move did not come in time.',
    });
  const held = game.setup.seats.filter((seat) => game.players[seat]?.playerId === actor);
  const isOut = !held.some((seat) => game.seats.includes(seat));
  const candidates = isOut ? held : game.result?.reason === 'timeout' ? game.setup.seats : [];
  const late = candidates.find((seat) => hasTimedOut(game, seat));
  return late === undefined ? refusal : tooLate(late);
}
