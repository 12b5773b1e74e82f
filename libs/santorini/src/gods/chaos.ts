import type { ModuleClause, Passed, RuleModule, Self, StateAfter } from '@outflank/rules';
import { god, goesOn, powersOf, type BetweenTurns, type Board, type Holder, type Santorini } from '../card-kit';

/** `drawn` has those that have come up in this round, the present one last. `domes` stood when that was drawn. */
type Draws = { drawn: string[]; domes: number };

type Clause = ModuleClause<Passed<Santorini>, Holder<Draws>>;

const domesOn = (board: Board): number => board.spaces.filter((space) => board.hasDome(space)).length;

const isDue = (board: Board, { drawn, domes }: Draws): boolean => drawn.length === 0 || domesOn(board) > domes;

/** What can come up next, and the round so far. A new round does not begin with the god that ended the last. */
function nextDraw(deck: readonly string[], { seats, cards }: Pick<BetweenTurns, 'seats' | 'cards'>, { drawn }: Draws) {
  const free = deck.filter((id) => !seats.some((seat) => cards[seat] === id));
  const left = free.filter((id) => !drawn.includes(id));
  return left.length > 0 ? { left, round: drawn } : { left: free.filter((id) => id !== drawn.at(-1)), round: [] };
}

/** The power that goes with the card, whoever has that. */
function drawnPower({ position, seats }: Pick<StateAfter<Santorini>, 'position' | 'seats'>, { key }: Self) {
  const powers = seats.map((seat) => powersOf(position, seat)).find((each) => each.includes(key));
  return powers?.at(-1);
}

/** False once the game is over, or the holder is out. */
const stillDraws = (played: Passed<Santorini>, self: Self): boolean =>
  'optional' in played.position.stage && !played.after.result && drawnPower(played.after, self) !== undefined;

const drawsAfterDomes: Clause = {
  id: 'draws-after-domes',
  description: 'He has another power exactly when a turn has ended and a dome was built since he last drew.',
  applies: (played, _, self) => stillDraws(played, self),
  holds: (played, { state }, self) =>
    (drawnPower(played, self) !== drawnPower(played.after, self)) ===
    (!goesOn(played) && isDue(played.after.position.board, state)),
};

const drawsUnusedGod = (deck: readonly string[]): Clause => ({
  id: 'draws-unused-god',
  description: 'A new power is that of a simple god that nobody holds, and none comes twice until all have come up.',
  applies: (played, _, self) => stillDraws(played, self) && drawnPower(played, self) !== drawnPower(played.after, self),
  holds: ({ seats, position: { cards }, after }, { state }, self) =>
    nextDraw(deck, { seats, cards }, state).left.includes(drawnPower(after, self) ?? ''),
});

/** `deck` has the ids of the simple gods. */
export function chaosAmong(deck: readonly string[]): RuleModule {
  const ensures = [drawsAfterDomes, drawsUnusedGod(deck)];
  return god<Draws>({
    id: 'chaos',
    version: 1,
    summary:
      'Has the power of a simple god that nobody holds, drawn by chance. Draws another after any turn in which a dome was built.',
    players: [3, 4],
    anyBoard: true,
    draws: deck,
    labels: { domes: false },
    power: {
      fresh: { drawn: [], domes: 0 },
      reassigns(moment, { seat, state }) {
        const { board, uses, chance } = moment;
        if (!isDue(board, state)) return null;
        const { left, round } = nextDraw(deck, moment, state);
        const drawn = chance.pick(left);
        const kept = (uses[seat] ?? []).filter((id) => id !== state.drawn.at(-1));
        return { uses: { [seat]: [...kept, drawn] }, state: { drawn: [...round, drawn], domes: domesOn(board) } };
      },
    },
    contract: { every: { Play: { ensures }, Pass: { ensures } } },
  });
}
