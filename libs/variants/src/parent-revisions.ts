import { getOwn, quote, quoteAll, Refused } from '@outflank/rules';
import type { Revision } from './variant-history';

/** Revisions by the variant's name. */
type ParentRevisions = Readonly<Record<string, number>>;

/** The revisions of its parents that a definition was resolved on. */
export interface BuiltOn {
  /** Where it has exactly one parent. */
  readonly parentRevision?: number | undefined;
  readonly parentRevisions?: ParentRevisions | undefined;
}

/** A parent that does not exist is given as undefined. */
export function builtOn(parents: readonly (Pick<Revision, 'name' | 'revision'> | undefined)[]): BuiltOn {
  const found = parents.filter((parent) => parent !== undefined);
  if (found.length === 0) return {};
  return {
    parentRevision: parents.length === 1 ? found[0]?.revision : undefined,
    parentRevisions: Object.fromEntries(found.map(({ name, revision }) => [name, revision])),
  };
}

/** Refuses a definition that was reviewed under other revisions of its parents than it would be built on. */
export function requireParents(expected: BuiltOn, { parentRevisions: found = {} }: BuiltOn): void {
  const named = Object.entries(expected.parentRevisions ?? {});
  if (expected.parentRevision !== undefined)
    named.push([onlyParent(found, expected.parentRevision), expected.parentRevision]);
  const differences = named.flatMap(([name, revision]) => {
    const latest = getOwn(found, name);
    if (latest === revision) return [];
    return latest === undefined
      ? `The definition does not extend ${quote(name)}, so it has no such parent at revision ${revision}.`
      : `The parent ${quote(name)} is at revision ${latest}, not ${revision}. Look at what it changes, and expect that revision.`;
  });
  if (differences.length > 0) throw new Refused({ code: 'parent-changed', detail: differences.join(' ') });
}

function onlyParent(found: ParentRevisions, expected: number): string {
  const names = Object.keys(found);
  const [name] = names;
  if (name === undefined) {
    const detail = `The definition extends no variant, so it has no parent at revision ${expected}.`;
    throw new Refused({ code: 'parent-changed', detail });
  }
  if (names.length === 1) return name;
  const detail = `The definition extends ${quoteAll(names)}, so say whose revision is expected: \`expectedParentRevisions\` takes them by name.`;
  throw new Refused({ code: 'invalid-request', detail });
}
