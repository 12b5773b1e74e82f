import { quote, quoteAll, type Objection, type Self } from '@outflank/rules';
import { extentOf, nameOf, NOWHERE, SpaceGrid, type Space } from '../board/space';
import { ALL_SEATS, seatsFor } from '../seats';
import type { Slots } from '../slots';
import { readRule } from './read-rule';
import type { WrittenRule } from './schema';
import { OPPONENT } from './variables';

const TWO_ENEMIES =
  'Among three there are two enemies, so `opponent` names nobody. Write `at(s) in opponents` for a worker of either, or `mover` for the one on turn.';

/** Why the card cannot be played on this board or with these seats. */
export function settingObjections(written: WrittenRule, self: Self, slots: Slots): Objection<Slots>[] {
  const [grid, seats] = [SpaceGrid.sized(slots.size), seatsFor(slots.players)];
  const { words, faults } = readRule(written, self, slots).reading.reader;
  const names = readRule(written, self).reading.reader.writtenNames.filter(({ path }) => path[0] !== 'examples');
  const readsWorkers = [...words].some(({ name }) => name === 'at');
  const strays = names.flatMap(({ type, value, path }): Objection<Slots>[] => {
    if (type === 'space' && value !== NOWHERE && grid.spaceOf(nameOf(value as Space)) === NOWHERE) {
      const message = `${nameOf(value as Space)} is off the board, which runs from ${extentOf(slots.size)}.`;
      return [{ message, path, against: ['size'] }];
    }
    const seat = ALL_SEATS.find((each) => type === 'content' && each === value);
    if (!seat || (seats.includes(seat) && !(slots.players === 4 && readsWorkers))) return [];
    const message = seats.includes(seat)
      ? `Partners share their workers, so \`at\` cannot tell those of ${quote(seat)}. Write \`seat\` or \`opponent\`.`
      : `${quote(seat)} does not play here; the seats are ${quoteAll(seats)}.`;
    return [{ message, path, against: ['players'] }];
  });
  const unnamed: Objection<Slots>[] =
    slots.players === 3 && words.has(OPPONENT) ? [{ message: TWO_ENEMIES, against: ['players'] }] : [];
  return [...strays, ...unnamed, ...faults.map(({ path, message }) => ({ path, message }))].slice(0, 1);
}
