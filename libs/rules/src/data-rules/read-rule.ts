import { quote } from '../problem';
import type { Self } from '../rule-module';
import type { Bounds, Vocabulary } from './language/vocabulary';
import { RuleReader } from './rule-reader';
import { RuleState, type StateDeclaration } from './state';

export interface WrittenNames {
  readonly state?: Readonly<Record<string, StateDeclaration>> | undefined;
  readonly let?: Readonly<Record<string, string>> | undefined;
}

/** Begins to read a rule, with the names that it declares. */
export function beginReading<C, B extends Bounds>(
  vocabulary: Vocabulary<C, B>,
  written: WrittenNames,
  self: Self,
): { reader: RuleReader<C, B>; state: RuleState<C, B> } {
  const state = new RuleState(vocabulary, written.state ?? {}, self);
  const reader = new RuleReader(vocabulary, state.variables, written.let);
  for (const field of state.fields.values()) {
    const { name, per, initial } = field;
    const path = ['state', name, 'initial'];
    if (Object.hasOwn(written.let ?? {}, name))
      reader.fault(['let', name], `${quote(name)} is also the name of a value in \`state\`.`);
    if (field.isPerPlace && Array.isArray(initial)) reader.fault(path, `A value for each ${per} cannot be a list.`);
    const misfit = field.isPerPlace ? null : state.misfit(field, initial);
    if (misfit !== null) reader.fault(path, `${misfit} A list holds each of its ${state.places.name}s once.`);
    else if (field.type.includes(state.places.name))
      for (const value of [field.toValue(initial)].flat())
        reader.writtenNames.push({ type: state.places.name, value, path });
  }
  return { reader, state };
}

/** Remembers what `read` gives for each rule, since its slots, clauses and checks all need it. */
export function oncePerRule<Parameters extends object, Rule>(
  read: (parameters: Parameters, self: Self) => Rule,
): (parameters: Parameters, self: Self) => Rule {
  const known = new WeakMap<Parameters, Map<string, Rule>>();
  return (parameters, self) => {
    const byKey = known.get(parameters) ?? new Map<string, Rule>();
    const rule = byKey.get(self.key) ?? read(parameters, self);
    known.set(parameters, byKey.set(self.key, rule));
    return rule;
  };
}
