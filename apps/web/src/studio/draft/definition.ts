import { isRecord, canonical, type Schemas } from '@outflank/client';
import { withKeys } from '../../forms/with-keys';

/** A definition that is being edited, so any key may hold anything. */
export type Definition = Readonly<Record<string, unknown>>;
export type WrittenRules = Readonly<Record<string, unknown>>;
export type Module = Schemas['ModuleDto'];
export type Finding = Schemas['FindingDto'];

export const textAt = (definition: Definition, key: string): string =>
  typeof definition[key] === 'string' ? definition[key] : '';

export const rulesOf = ({ rules }: Definition): WrittenRules => (isRecord(rules) ? rules : {});

/** `forbid-when` for the key `forbid-when:corners`. */
export const idOf = (key: string): string => key.split(':', 1)[0] ?? key;

export const moduleOf = (modules: readonly Module[], key: string): Module | undefined =>
  modules.find(({ id }) => id === idOf(key));

/** The parent's and its own, without those that it drops. */
export const rulesInForce = (definition: Definition, inherited: WrittenRules): WrittenRules =>
  Object.fromEntries(Object.entries({ ...inherited, ...rulesOf(definition) }).filter(([, value]) => value !== null));

export function withRules(definition: Definition, changes: WrittenRules): Definition {
  const rules = withKeys(rulesOf(definition), changes);
  return withKeys(definition, { rules: Object.keys(rules).length > 0 ? rules : undefined });
}

/** What to write under a key so that its module no longer applies. */
export const dropped = (key: string, inherited: WrittenRules): null | undefined =>
  Object.hasOwn(inherited, key) ? null : undefined;

export const isSame = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);
