import { Chance, isPlainObject, quote, quoteAll } from '@outflank/rules';
import type { Objection, Seat, Situation, SlotDeclarations } from '@outflank/rules';
import { CHANGE_KEYS, changeIn, fieldsOf } from './answers';
import type { CheckedGame } from './checked-game';
import { attemptOf } from './moves';
import { HOLE, type Change, type Position } from './position';
import { STUCK, type BoardGame, type SharedSlots } from './shape';
import { sharedSlots } from './slots';
import { repeatedIn } from './spec-faults';
import { allSeatsOf, type BoardGameSpec } from './spec';

/** The position with these pieces or levels in place of its own. Its holes stay unless they are named. */
export function replaced(position: Position, given: Change, kinds: readonly string[]): Position {
  const change = changeIn(fieldsOf(given, CHANGE_KEYS, '`{ pieces }`'), position, kinds);
  const all = <T>(value: T): Record<string, T> =>
    Object.fromEntries(position.grid.cells.filter((cell) => position.at(cell) !== HOLE).map((cell) => [cell, value]));
  return position.with({ pieces: change.pieces && all(null), levels: change.levels && all(0) }).with(change);
}

/** The game at its start, before any rule's effects. */
export function laidOut(
  game: CheckedGame,
  slots: SharedSlots,
  chance = new Chance(0),
  firstSeat: Seat | null = null,
): Situation<BoardGame> {
  const { seats, startsFrom } = slots;
  const own = game.setup(slots, chance);
  const position = startsFrom ? replaced(own, startsFrom, game.kinds) : own;
  return { position, seats, turn: firstSeat ?? seats[0] ?? '', ply: 0, memory: {}, clock: null, slots };
}

/** What is wrong with the values that modules have put in the shared slots. */
export function checkSlots({ spec }: CheckedGame, { seats, stuck, actions }: SharedSlots): Objection<SharedSlots>[] {
  const known = allSeatsOf(spec);
  const areSeats = seats.length >= 2 && repeatedIn(seats).length === 0 && seats.every((seat) => known.includes(seat));
  const verbs = repeatedIn(actions.flat().map(({ verb }) => verb));
  const faults: [string | false, ...(keyof SharedSlots)[]][] = [
    [
      !areSeats && `The seats must be two or more of ${quoteAll(known)}, each once. Add others to \`moreSeats\`.`,
      'seats',
    ],
    [!STUCK.includes(stuck) && `\`stuck\` is one of ${quoteAll(STUCK)}, not ${quote(stuck)}.`, 'stuck'],
    [verbs.length > 0 && `Two actions have the verb ${quoteAll(verbs)}. Rename one.`, 'actions'],
  ];
  return faults.flatMap(([message, ...against]) => (message ? [{ message, against }] : []));
}

/** All games of a type share its slots' standard values, so none may change them. */
function deeplyFrozen<T>(value: T): T {
  if ((Array.isArray(value) || isPlainObject(value)) && !Object.isFrozen(value))
    Object.values(Object.freeze(value) as object).forEach(deeplyFrozen);
  return value;
}

export const slotsOf = (spec: BoardGameSpec): SlotDeclarations<SharedSlots> =>
  deeplyFrozen({ ...spec.slots, ...sharedSlots(spec) });

/** Sets up the plain game and lists its first moves, so that the commonest faults show as the plugin loads. */
export function tryPlainStart(game: CheckedGame, declared: SlotDeclarations<SharedSlots>): Position {
  const values = Object.entries(declared).map(([name, slot]) => [name, 'standard' in slot ? slot.standard : []]);
  const start = laidOut(game, Object.fromEntries(values) as SharedSlots);
  for (const move of game.moves(start)) game.picks(attemptOf(start, move));
  const { symmetries } = game.spec;
  const known = start.position.grid.symmetries.map(({ name }) => name);
  const absent = symmetries === true ? undefined : symmetries?.find((name) => !known.includes(name));
  if (absent !== undefined)
    throw game.failure('symmetries', `The board is not the same when it is ${absent}. It has ${quoteAll(known)}.`);
  return start.position;
}
