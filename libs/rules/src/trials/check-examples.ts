import type { Catalogue } from '../catalogue';
import { exampleResults, type ExampleResult } from '../data-rules/examples';
import type { Checked, Problem } from '../problem';
import { readDefinition } from '../variants/read-definition';
import { resolveVariant, type Variant } from '../variants/resolve-variant';

/** A definition as it was sent, and the variants that it may extend. */
export interface Draft {
  readonly written: unknown;
  readonly parents: ReadonlyMap<string, Variant>;
}

export interface ExampleCheck {
  /** What keeps the rules from being played. */
  readonly problems: readonly Problem[];
  /** The rules, if they can be played. */
  readonly resolved?: Variant['resolved'];
  readonly examples: readonly ExampleResult[];
}

/** A mistake in the title or the name does not keep the rules from being tried. */
export function resolveDraft(catalogue: Catalogue, { written, parents }: Draft): Checked<Variant> {
  const { definition, problems } = readDefinition(written);
  const isUsable = problems.every(({ path }) => ['name', 'title', 'description'].includes(path));
  return definition && isUsable ? resolveVariant(catalogue, definition, parents) : { ok: false, problems };
}

/** The quick part of a check: it resolves a definition and plays its examples, and no random game. */
export function checkExamples(catalogue: Catalogue, draft: Draft, shouldStop: () => boolean): ExampleCheck {
  const variant = resolveDraft(catalogue, draft);
  if (!variant.ok) return { problems: variant.problems, examples: [] };
  const examples = exampleResults(catalogue, variant.value, shouldStop);
  return { problems: [], resolved: variant.value.resolved, examples };
}
