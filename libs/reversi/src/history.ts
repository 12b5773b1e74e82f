import { moduleStateSet, PASS, recall, type EventOf, type Json, type Seat } from '@outflank/rules';
import { PLACE, START } from './action-move';
import { REVERSI } from './shape';
import type { History, Ply, Turn } from './slots';

const INITIAL: History = { lastSquare: null, lastFlipped: [], lastAction: START, passes: 0, turns: 0, turnMoves: 0 };

/** It is kept as the game's own memory, so that forks and the explorer treat it as they do a rule's state. */
const stored = ({ memory }: Turn, seat: Seat | null): Partial<History> | undefined =>
  recall(memory, REVERSI, seat) as Partial<History> | undefined;

/** A seat's own moves in its turn are kept for that seat, and the rest for the game. */
const ownerOf = (name: keyof History, seat: Seat): Seat | null => (name === 'turnMoves' ? seat : null);

/** One thing about earlier plies, which a module must have asked for in the slot `history`. */
export const historyOf = <Name extends keyof History>(turn: Turn, name: Name): History[Name] =>
  stored(turn, ownerOf(name, turn.seat))?.[name] ?? INITIAL[name];

/** The events that store those of these values that a module has asked for. */
function eventsFor(turn: Turn, values: Partial<History>): EventOf<'ModuleStateSet'>[] {
  const names = (Object.keys(values) as (keyof History)[]).filter((name) =>
    turn.slots.history.some((asked) => asked.includes(name)),
  );
  return [null, turn.seat].flatMap((owner) => {
    const own = names.filter((name) => ownerOf(name, turn.seat) === owner).map((name) => [name, values[name]]);
    return own.length === 0
      ? []
      : [moduleStateSet(REVERSI, owner, { ...stored(turn, owner), ...Object.fromEntries(own) } as Json)];
  });
}

export function historyAfterPly(turn: Turn, { action, squares: [square], flips }: Ply): EventOf<'ModuleStateSet'>[] {
  if (action === START) return turn.seats.flatMap((seat) => eventsFor({ ...turn, seat }, INITIAL));
  return eventsFor(turn, {
    ...(action === PLACE && { lastSquare: square?.name ?? null, lastFlipped: flips.map(({ name }) => name) }),
    lastAction: action,
    passes: action === PASS ? historyOf(turn, 'passes') + 1 : 0,
    turnMoves: historyOf(turn, 'turnMoves') + 1,
  });
}

export const historyAfterTurn = (turn: Turn): EventOf<'ModuleStateSet'>[] =>
  eventsFor(turn, { turns: historyOf(turn, 'turns') + 1, turnMoves: 0 });
