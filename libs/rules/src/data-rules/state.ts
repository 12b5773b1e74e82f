import type { EventOf, Seat } from '../events';
import { getOwn, type Json } from '../json';
import type { Memory } from '../memory';
import { quote } from '../problem';
import type { Self } from '../rule-module';
import { limited } from './language/numbers';
import { listOf, type Type } from './language/types';
import { namedValue, type Bounds, type NamedType, type Variable, type Vocabulary } from './language/vocabulary';

export type StateValue = boolean | number | string | readonly string[];

export interface StateDeclaration {
  /** `game`, `seat`, or the game's word for a place on its board. */
  readonly per: string;
  readonly initial: StateValue;
  readonly label?: string | undefined;
  readonly shown?: boolean | undefined;
}

type Stored = Readonly<Record<string, Json>>;

/** One declared value, and how it goes between an expression and the log. */
export interface StateField extends StateDeclaration {
  readonly name: string;
  readonly type: Type;
  readonly isPerPlace: boolean;
  toValue(stored: Json): unknown;
  toStored(value: unknown): Json;
}

/** A value for each place. Only those that differ from the initial one are stored. */
class PlaceValues extends Map<unknown, unknown> {
  constructor(
    entries: Iterable<readonly [unknown, unknown]>,
    private readonly initial: unknown,
  ) {
    super(entries);
  }

  override get(place: unknown): unknown {
    return super.get(place) ?? this.initial;
  }
}

/** The values that a rule declares. They are kept in its memory, as one object for the game and one for each seat. */
export class RuleState<C, B extends Bounds> {
  readonly fields: ReadonlyMap<string, StateField>;
  readonly places: NamedType;

  constructor(
    private readonly vocabulary: Vocabulary<C, B>,
    declared: Readonly<Record<string, StateDeclaration>>,
    readonly self: Self,
  ) {
    this.places = this.namedType(vocabulary.placeType);
    this.fields = new Map(Object.entries(declared).map(([name, each]) => [name, this.fieldOf(name, each)]));
  }

  get variables(): Variable<C, B>[] {
    return [...this.fields.values()].map((field) => this.variableOf(field));
  }

  /** The whole state as it begins, so that the log shows it with no rule loaded. */
  initialEvents(seats: readonly Seat[]): EventOf<'ModuleStateSet'>[] {
    return [null, ...seats].flatMap((owner) => {
      const initial = this.initialOf(owner);
      return Object.keys(initial).length > 0 ? [this.self.remember(owner, initial)] : [];
    });
  }

  stored(memory: Memory, field: StateField, seat: Seat): Json {
    const all = this.self.recall(memory, field.per === 'seat' ? seat : null) as Stored | undefined;
    return (all && getOwn(all, field.name)) ?? (field.isPerPlace ? NO_PLACES : field.initial);
  }

  /** The event that stores a new value, beside the others of the same seat or of the game. */
  write(memory: Memory, field: StateField, seat: Seat, stored: Json): EventOf<'ModuleStateSet'> {
    const owner = field.per === 'seat' ? seat : null;
    const others = (this.self.recall(memory, owner) as Stored | undefined) ?? this.initialOf(owner);
    return this.self.remember(owner, { ...others, [field.name]: stored });
  }

  /** Why this cannot be the field's value in the log. Null if it can. */
  misfit(field: StateField, stored: unknown): string | null {
    const isPlace = (name: unknown): boolean => typeof name === 'string' && this.places.read(name) !== undefined;
    const isValue = (value: unknown): boolean => {
      if (Array.isArray(field.initial))
        return Array.isArray(value) && value.every(isPlace) && new Set(value).size === value.length;
      const type = ['boolean', 'number', 'string'].includes(typeof value) ? this.typeOf(value as StateValue) : null;
      return (
        type === field.type ||
        (field.type === 'double' && type === 'int') ||
        (field.type === 'string' && typeof value === 'string')
      );
    };
    const byPlace =
      typeof stored === 'object' && stored !== null && !Array.isArray(stored) ? Object.entries(stored) : null;
    const fits = field.isPerPlace
      ? byPlace?.every(([place, value]) => isPlace(place) && isValue(value))
      : isValue(stored);
    const wanted = field.isPerPlace ? `a \`${field.type}\` by ${field.per}` : `a \`${field.type}\``;
    return fits ? null : `${quote(field.name)} holds ${wanted}, and cannot be ${quote(stored)}.`;
  }

  private initialOf(owner: Seat | null): Stored {
    const own = [...this.fields.values()].filter(({ per }) => (per === 'seat') === (owner !== null));
    return Object.fromEntries(own.map(({ name, initial, isPerPlace }) => [name, isPerPlace ? NO_PLACES : initial]));
  }

  private namedType(name: Type): NamedType {
    const type = this.vocabulary.types.find((each) => each.name === name);
    if (!type) throw new Error(`The vocabulary lacks the type ${name}.`);
    return type;
  }

  private typeOf(initial: StateValue): Type {
    if (typeof initial === 'boolean') return 'bool';
    if (typeof initial === 'number') return Number.isSafeInteger(initial) ? 'int' : 'double';
    if (typeof initial === 'string') return namedValue(initial, this.vocabulary.types)?.type ?? 'string';
    return listOf(this.places.name);
  }

  private fieldOf(name: string, declaration: StateDeclaration): StateField {
    const { places } = this;
    const { per, initial } = declaration;
    const type = this.typeOf(initial);
    const field = { ...declaration, name, type, isPerPlace: per === places.name };
    if (Array.isArray(initial)) {
      // Without repeats, a list is never longer than the board.
      const toStored = (value: unknown): Json =>
        [...new Set(value as never[])].filter((place) => place !== places.zero).map((place) => places.write(place));
      return { ...field, toStored, toValue: (stored) => (stored as string[]).map((text) => places.read(text)) };
    }
    const named = this.vocabulary.types.find((each) => each.name === type);
    if (named)
      return {
        ...field,
        toValue: (stored) => named.read(stored as string),
        toStored: (value) => named.write(value as never),
      };
    return {
      ...field,
      toValue: (stored) => stored,
      toStored: (value) => (typeof value === 'number' ? limited(value) : (value as Json)),
    };
  }

  private variableOf(field: StateField): Variable<C, B> {
    const { places, vocabulary } = this;
    const converted = new WeakMap<object, unknown>();
    const convert = (stored: Json): unknown => {
      if (!field.isPerPlace) return field.toValue(stored);
      const entries = Object.entries(stored as Stored).map(
        ([name, value]) => [places.read(name), field.toValue(value)] as const,
      );
      return new PlaceValues(entries, field.toValue(field.initial));
    };
    const isList = Array.isArray(field.initial);
    return {
      name: field.name,
      summary: '',
      gives: field.isPerPlace ? `map<${places.name}, ${field.type}>` : field.type,
      // The explorer does not turn or mirror a state along with its board.
      ...((field.isPerPlace || field.type.includes(places.name)) && { oriented: true }),
      cost: () => 4,
      extent: (bounds) => (isList || field.isPerPlace ? [bounds.places] : []),
      read: (context) => {
        const { memory, seat } = vocabulary.turnIn(context);
        const stored = this.stored(memory, field, seat);
        if (typeof stored !== 'object' || stored === null) return convert(stored);
        if (!converted.has(stored)) converted.set(stored, convert(stored));
        return converted.get(stored);
      },
    };
  }
}

const NO_PLACES: Stored = Object.freeze({});
