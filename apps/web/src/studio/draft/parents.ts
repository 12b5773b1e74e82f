import type { Schemas } from '@outflank/client';
import { withKeys } from '../../forms/with-keys';
import { isSame, type Definition, type WrittenRules } from './definition';

export type ParentRevisions = Readonly<Record<string, number>>;

/** What a variant hands down. */
export interface Parent {
  readonly name: string;
  readonly resolved: { readonly rules: WrittenRules };
}

/** A parent that has a rule, and its parameters there. */
export interface Source {
  readonly parent: string;
  readonly parameters: unknown;
}

type Summary = Schemas['VariantSummaryDto'];

export const parentsOf = (definition: Definition | null): string[] => [
  ...new Set([definition?.extends].flat().filter((name) => typeof name === 'string')),
];

export const withParents = (definition: Definition, names: readonly string[]): Definition =>
  withKeys(definition, { extends: names.length > 1 ? names : names[0], gameType: undefined });

/** Those of its parents that exist, in its order. */
export const knownParents = (definition: Definition | null, variants: readonly Summary[] = []): Summary[] =>
  parentsOf(definition).flatMap((parent) => variants.filter(({ name }) => name === parent));

export const revisionsOf = (parents: readonly Summary[]): ParentRevisions =>
  Object.fromEntries(parents.map(({ name, revision }) => [name, revision]));

export const sourcesOf = (key: string, parents: readonly Parent[]): Source[] =>
  parents.flatMap(({ name, resolved: { rules } }) =>
    Object.hasOwn(rules, key) ? [{ parent: name, parameters: rules[key] }] : [],
  );

export const disagree = (sources: readonly Source[]): boolean =>
  sources.some(({ parameters }) => !isSame(parameters, sources[0]?.parameters));

/** Where parents disagree, the first one's parameters. */
export const inheritedRules = (parents: readonly Parent[]): WrittenRules =>
  Object.fromEntries(
    parents
      .flatMap(({ resolved }) => Object.keys(resolved.rules))
      .map((key) => [key, sourcesOf(key, parents)[0]?.parameters]),
  );

export const sharedOptions = (parents: readonly { readonly options: readonly string[] }[]): string[] =>
  (parents[0]?.options ?? []).filter((id) => parents.every(({ options }) => options.includes(id)));
