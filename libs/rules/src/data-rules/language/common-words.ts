import type { Chance } from '../../chance';
import type { Seat } from '../../events';
import { limited } from './numbers';
import type { Extent, Type } from './types';
import type { Bounds, RuleFunction, Viewpoint, Vocabulary } from './vocabulary';

type Common = RuleFunction<unknown, unknown>;
type List = readonly unknown[];

const eachItem = (_: unknown, [items = 0]: Extent): number => items;
const copying = (_: unknown, [items = 0]: Extent): number => 4 + items;
const asGiven = (_: unknown, list: Extent): Extent => list;

const extreme = (name: 'min' | 'max', word: string, type: Type): Common[] => [
  {
    name,
    summary: `The ${word} of two numbers.`,
    takes: { a: type, b: type },
    gives: type,
    call: name === 'min' ? (_, a: number, b: number) => (a < b ? a : b) : (_, a: number, b: number) => (a > b ? a : b),
  },
  {
    name,
    summary: `The ${word} number in a list, or 0 if it is empty.`,
    takes: { numbers: `list<${type}>` },
    gives: type,
    cost: eachItem,
    call: (_, numbers: readonly number[]) => numbers.reduce((a, b) => Math[name](a, b), numbers[0] ?? 0),
  },
];

const numberFunctions = (type: Type): Common[] => [
  {
    name: 'abs',
    summary: 'Without its sign.',
    takes: { a: type },
    gives: type,
    call: (_, a: number) => (a < 0 ? -a : a),
  },
  ...extreme('min', 'smallest', type),
  ...extreme('max', 'largest', type),
  {
    name: 'sum',
    summary: 'The numbers added up.',
    takes: { numbers: `list<${type}>` },
    gives: type,
    cost: eachItem,
    call: (_, numbers: readonly number[]) => numbers.reduce((a, b) => (type === 'int' ? limited(a + b) : a + b), 0),
  },
  {
    name: 'int',
    summary: 'Without its fraction.',
    takes: { a: type },
    gives: 'int',
    call: (_, a: number) => limited(Math.trunc(a)),
  },
  {
    name: 'double',
    summary: 'As a number that can have a fraction.',
    takes: { a: type },
    gives: 'double',
    call: (_, a) => a,
  },
];

function flatten(lists: readonly List[]): List {
  // Several times as fast as `flat`.
  const items = [];
  for (const list of lists) for (const item of list) items.push(item);
  return items;
}

const LIST_FUNCTIONS: readonly Common[] = [
  {
    name: 'size',
    summary: 'How many items it has.',
    takes: { list: 'list<T>' },
    gives: 'int',
    call: (_, list: List) => list.length,
  },
  {
    name: 'flatten',
    summary: 'The items of each list, one list after another.',
    takes: { lists: 'list<list<T>>' },
    gives: 'list<T>',
    cost: (_, [lists = 0, items = 0]) => 4 + lists * (1 + items / 2),
    extent: (_, [lists = 0, items = 0, ...deeper]) => [lists * items, ...deeper],
    call: (_, lists: readonly List[]) => flatten(lists),
  },
  {
    name: 'take',
    summary: 'The first `count` items, or with a negative `count` the last.',
    takes: { list: 'list<T>', count: 'int' },
    gives: 'list<T>',
    oriented: true,
    cost: copying,
    extent: asGiven,
    call: (_, list: List, count: number) => (count < 0 ? list.slice(count) : list.slice(0, count)),
  },
];

const distinct = <B extends Bounds>(type: Type, most: (bounds: B) => number): RuleFunction<unknown, B> => ({
  name: 'distinct',
  summary: 'The list without its repeats.',
  takes: { list: `list<${type}>` },
  gives: `list<${type}>`,
  cost: (_, [items = 0]) => 8 + 4 * items,
  extent: (bounds, [items = 0]) => [Math.min(items, most(bounds))],
  call: (_, list: List) => [...new Set(list)],
});

function sample(list: List, count: number, chance: Chance): List {
  const pool = [...list];
  const taken = Math.max(0, Math.min(count, pool.length));
  for (let index = 0; index < taken; index++) {
    const drawn = index + chance.below(pool.length - index);
    [pool[index], pool[drawn]] = [pool[drawn], pool[index]];
  }
  return pool.slice(0, taken);
}

/** The functions that every game's expressions have. */
export function commonFunctions<C, B extends Bounds>(vocabulary: Vocabulary<C, B>): RuleFunction<C, B>[] {
  return [
    ...numberFunctions('int'),
    ...numberFunctions('double'),
    ...LIST_FUNCTIONS,
    // One more than the board has, for the place that is nowhere.
    distinct<B>(vocabulary.placeType, ({ places }) => places + 1),
    ...[vocabulary.seatType, 'int'].map((type) => distinct(type, () => Infinity)),
    {
      name: 'random',
      summary: 'A whole number from 0 to one less than `count`, drawn from the seed that is stored with the move.',
      takes: { count: 'int' },
      gives: 'int',
      needs: 'chance',
      // What is drawn cannot be foreseen, so the explorer knows such a move only by how it was written.
      oriented: true,
      cost: () => 20,
      call: (context, count: number) => (count > 1 ? vocabulary.chanceIn(context).below(count) : 0),
    },
    {
      name: 'pick',
      summary: '`count` items drawn at random, or all of them if there are no more.',
      takes: { list: 'list<T>', count: 'int' },
      gives: 'list<T>',
      needs: 'chance',
      cost: (_, [items = 0]) => 8 + 8 * items,
      extent: asGiven,
      call: (context, list: List, count: number) => sample(list, count, vocabulary.chanceIn(context)),
    },
  ];
}

export const commonViewpoints = <C, B extends Bounds>(vocabulary: Vocabulary<C, B>): Viewpoint<C, B>[] => [
  {
    name: 'forSeat',
    summary: "The value as another seat sees it, with that seat's own state.",
    takes: { seat: vocabulary.seatType },
    cost: () => 6,
    shift: (context, seat: Seat) => vocabulary.withSeat(context, seat),
  },
];
