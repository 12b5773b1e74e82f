import { Chance } from '../src/chance';
import { beginReading } from '../src/data-rules';
import { selfOf } from '../src/rule-module';

const named = (name, names) => ({
  name,
  summary: '',
  zero: names[0],
  examples: names,
  read: (text) => (names.includes(text) ? text : undefined),
  write: (value) => value,
});

export const CELLS = ['c1', 'c2', 'c3', 'c4'];

/** The vocabulary of a game of four cells in a row, each with a number of counters. */
export const vocabulary = {
  types: [named('cell', ['outside', ...CELLS]), named('seat', ['nobody', 'north', 'south'])],
  placeType: 'cell',
  seatType: 'seat',
  variables: [
    { name: 'seat', gives: 'seat', read: ({ seat }) => seat },
    { name: 'mine', gives: 'int', read: ({ mine }) => mine },
    { name: 'cells', gives: 'list<cell>', extent: ({ places }) => [places], read: () => CELLS },
    { name: 'heaps', gives: 'list<int>', extent: ({ places }) => [places], read: ({ heaps }) => heaps },
    { name: 'dear', gives: 'int', cost: () => 1000, read: ({ onRead }) => onRead() },
    { name: 'it', gives: 'cell', needs: 'it', read: ({ it }) => it },
  ],
  functions: [
    {
      name: 'heap',
      summary: 'Counters.',
      takes: { cell: 'cell' },
      gives: 'int',
      call: ({ heaps }, cell) => heaps[CELLS.indexOf(cell)],
    },
  ],
  viewpoints: [],
  needs: { chance: 'in effects', it: 'for a cell' },
  turnIn: (context) => context,
  chanceIn: ({ chance }) => chance,
  withSeat: (context, seat) => (seat === 'nobody' ? null : { ...context, seat }),
  withPlace: (context, it) => (it === 'outside' ? null : { ...context, it }),
};

export const contextOf = (more = {}) => ({
  seat: 'north',
  memory: {},
  mine: 7,
  heaps: [3, 0, 5, 1],
  chance: new Chance(1),
  ...more,
});

/** Reads one expression of a rule that declares `names`. */
export function read(source, wanted, names = {}, has = ['chance']) {
  const { reader } = beginReading(vocabulary, names, selfOf('rule'));
  return { ...reader.read(source, ['it'], has, wanted), faults: reader.faults };
}
