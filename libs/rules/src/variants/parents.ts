import type { ResolvedRules } from '../composition/rules';
import { nearest, pathOf, quote, suggest, type Checked, type Problem } from '../problem';
import { parentsOf, type Definition } from './definition';

/** What a variant hands down. */
interface Extensible {
  readonly resolved: ResolvedRules;
  readonly options: readonly string[];
}

export interface Parent extends Extensible {
  readonly name: string;
  /** Where the definition names it. */
  readonly path: string;
}

export const parentPath = (definition: { readonly extends?: unknown }, index: number): string =>
  Array.isArray(definition.extends) ? pathOf('extends', index) : 'extends';

const namesIn = (published: ReadonlyMap<string, unknown>): string[] => [...published.keys()].slice(0, 1000);

/** The variants that a definition extends, which must be distinct and of one game type. */
export function findParents(definition: Definition, published: ReadonlyMap<string, Extensible>): Checked<Parent[]> {
  const names = parentsOf(definition);
  const parents: Parent[] = [];
  const problems: Problem[] = [];
  for (const [index, name] of names.entries()) {
    const path = parentPath(definition, index);
    const found = published.get(name);
    const [first] = parents;
    if (names.indexOf(name) < index) {
      const message = `${quote(name)} is in \`extends\` twice. Remove one.`;
      problems.push({ code: 'invalid-definition', path, message });
    } else if (!found) {
      const others = namesIn(published).filter((other) => !names.includes(other));
      const message = `There is no variant ${quote(name)}${suggest(name, others)}`;
      problems.push({ code: 'unknown-variant', path, message });
    } else if (first && first.resolved.gameType !== found.resolved.gameType) {
      const message =
        `${quote(name)} is a variant of ${quote(found.resolved.gameType)}, and ${quote(first.name)} of ` +
        `${quote(first.resolved.gameType)}. All parents must be of one game type. Remove one.`;
      problems.push({ code: 'invalid-definition', path, message });
    } else parents.push({ name, path, resolved: found.resolved, options: found.options });
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, value: parents };
}

/** The definition with its misspelt parents corrected. Null if that leaves something wrong with them. */
export function withNearestParents(
  definition: Definition,
  published: ReadonlyMap<string, Extensible>,
): Definition | null {
  const names = parentsOf(definition);
  const others = namesIn(published).filter((other) => !names.includes(other));
  const meant = (name: string): string => (published.has(name) ? name : (nearest(name, others) ?? name));
  const corrected = {
    ...definition,
    extends: typeof definition.extends === 'string' ? meant(definition.extends) : names.map(meant),
  };
  return findParents(corrected, published).ok ? corrected : null;
}
