import type { GameEvent } from '../events';
import { evolve, type Game, type Replayer } from '../game';
import type { TimeControl } from './clock';

const endsTurn = (before: Game, after: Game): boolean =>
  (before.midTurn || after.ply > before.ply) && !after.midTurn && after.seats.some((seat) => seat === before.turn);

const changesSeat = (before: Game, after: Game): boolean =>
  after.turn !== before.turn && after.seats.length === before.seats.length;

/** For each of a command's events, the time that the seat on turn gains by it. A game's last turn earns none. */
export function incrementsOf(
  game: Game,
  events: readonly GameEvent[],
  { incrementMs, countsEveryTurn }: TimeControl,
  replayer: Replayer,
): number[] {
  if (incrementMs === 0) return [];
  const earns = countsEveryTurn ? endsTurn : changesSeat;
  let after = game;
  return events.map((event) => {
    const before = after;
    after = evolve(before, event, replayer);
    return after.turn !== null && earns(before, after) ? incrementMs : 0;
  });
}
