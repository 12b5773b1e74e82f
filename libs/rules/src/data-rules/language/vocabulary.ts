import type { Chance } from '../../chance';
import type { Seat } from '../../events';
import type { Memory } from '../../memory';
import type { Extent, Type } from './types';

/** The largest that things can be under one set of rules. A game adds its own measures. */
export interface Bounds {
  /** How many squares the board has. */
  readonly places: number;
  readonly seats: number;
}

interface Word<B> {
  readonly name: string;
  readonly summary: string;
  /** The key in `Vocabulary.needs` of what it needs, if only some expressions can use it. */
  readonly needs?: string;
  /** Whether its value can differ on a rotated or mirrored board. */
  readonly oriented?: true;
  /** The most steps that it takes beyond the first, given its arguments. A step is about one simple operator. */
  cost?(bounds: B, ...args: Extent[]): number;
}

interface Valued<B> extends Word<B> {
  readonly gives: Type;
  /** Needed if it gives a list or a map. */
  extent?(bounds: B, ...args: Extent[]): Extent;
}

/** One that has a `cost` is worked out at most once in each evaluation. */
export interface Variable<C, B> extends Valued<B> {
  /** For text: what it never holds but could be thought to, each with what it holds instead. */
  readonly misnamed?: Readonly<Record<string, string>>;
  read(context: C): unknown;
}

/** Several may share a name, if they take different types. */
export interface RuleFunction<C, B> extends Valued<B> {
  /** The types of up to three arguments, by the names that the summary calls them. */
  readonly takes: Readonly<Record<string, Type>>;
  /** Undefined stands for the zero of its type. It never throws, and never changes a list that it is given. */
  call(context: C, ...args: never[]): unknown;
}

/** A function that works out its last argument on another board or for another seat. */
export interface Viewpoint<C, B> extends Word<B> {
  /** The argument before the last, if it has one. */
  readonly takes: Readonly<Record<string, Type>>;
  /** Null if there is no such viewpoint, which gives the zero of the last argument's type. */
  shift(context: C, argument: never): C | null;
}

/** A type of a game's own, whose values have names. An expression writes one bare, as `f5`, or in quotes. */
export interface NamedType {
  readonly name: Type;
  readonly summary: string;
  readonly zero: unknown;
  /** Names to suggest for a misspelt one. */
  readonly examples: readonly string[];
  /** Equal names give the same value. Undefined if it is not such a name. */
  read(text: string): unknown;
  write(value: never): string;
}

/** All that a game's expressions can say, beyond what every game's can. */
export interface Vocabulary<C, B extends Bounds> {
  readonly types: readonly NamedType[];
  /** The names of the types of its squares and of its seats. A seat's value is its name. */
  readonly placeType: Type;
  readonly seatType: Type;
  readonly variables: readonly Variable<C, B>[];
  readonly functions: readonly RuleFunction<C, B>[];
  readonly viewpoints: readonly Viewpoint<C, B>[];
  /** For each need, where it is met, to finish "It can be used only ...". `chance` and `it` are in every game. */
  readonly needs: Readonly<Record<string, string>> & { readonly chance: string; readonly it: string };
  turnIn(context: C): { readonly seat: Seat; readonly memory: Memory };
  chanceIn(context: C): Chance;
  /** Null if no such seat plays. */
  withSeat(context: C, seat: Seat): C | null;
  /** The context in which `it` is this place. Null if it is off the board. */
  withPlace(context: C, place: never): C | null;
}

export type AnyWord = Word<never>;

const PLAIN_ZEROS: Readonly<Record<Type, unknown>> = { bool: false, int: 0, double: 0, string: '' };

/** What stands in for a value that is missing. */
export function zeroOf(type: Type, types: readonly NamedType[]): unknown {
  if (type.startsWith('list<')) return [];
  if (type.startsWith('map<')) return new Map();
  return PLAIN_ZEROS[type] ?? types.find(({ name }) => name === type)?.zero;
}

/** The value and type that a name stands for. */
export function namedValue(text: string, types: readonly NamedType[]): { type: Type; value: unknown } | undefined {
  const type = types.find((each) => each.read(text) !== undefined);
  return type && { type: type.name, value: type.read(text) };
}

/** Such as `offset(square: square, down: int): square`. */
export function signatureOf(word: { name: string; takes: Readonly<Record<string, Type>>; gives?: Type }): string {
  const takes = Object.entries(word.takes).map(([name, type]) => `${name}: ${type}`);
  if (word.gives === undefined) return `${word.name}(${[...takes, 'value: T'].join(', ')}): T`;
  return `${word.name}(${takes.join(', ')}): ${word.gives}`;
}
