import type { Catalogue } from '../catalogue';
import type { ModuleInstance } from '../composition/module-instance';
import { composeRules } from '../composition/rules';
import { pathOf, type Problem } from '../problem';
import { resolveVariant, type Variant } from '../variants/resolve-variant';
import type { Path, RuleExample } from './parts';
import { playExample, type ExamplePlay } from './play-example';

export interface PlayedExample extends ExamplePlay {
  /** The key of its rule. */
  readonly key: string;
  readonly example: RuleExample;
}

function examplesOf(catalogue: Catalogue, variant: Variant): { instance: ModuleInstance; example: RuleExample }[] {
  return composeRules(catalogue, variant.resolved, variant.hash).instances.flatMap((instance) => {
    const { module, parameters, self } = instance;
    return (module.examples?.(parameters, self) ?? []).map((example) => ({ instance, example }));
  });
}

/** Plays the examples of all of a variant's rules, inherited ones too, each only when it is asked for. */
export function* playExamples(catalogue: Catalogue, variant: Variant): Generator<PlayedExample> {
  for (const { instance, example } of examplesOf(catalogue, variant))
    yield { key: instance.key, example, ...playExample(example, catalogue, variant) };
}

/** Whether it holds in the plain game, as an example does that was written for another variant. */
function holdsAlone(example: RuleExample, catalogue: Catalogue, { key, module, parameters }: ModuleInstance): boolean {
  const alone = resolveVariant(catalogue, { gameType: module.gameType, rules: { [key]: parameters } }, new Map());
  return alone.ok && playExample(example, catalogue, alone.value).mismatches.length === 0;
}

export interface ExampleResult {
  /** The key of its rule. */
  readonly rule: string;
  /** Its place in the rule's `examples`. */
  readonly index: number;
  /** One that `differs` holds for its rule alone, and does not stop a publication. */
  readonly status: 'holds' | 'differs' | 'fails';
  readonly findings: readonly Problem[];
}

/**
 * Plays the examples of the rules that a definition itself gives. Those of a parent's rules held for the parent. If
 * time runs out, the one at hand fails and the rest are left out.
 */
export function exampleResults(catalogue: Catalogue, variant: Variant, shouldStop: () => boolean): ExampleResult[] {
  const results: ExampleResult[] = [];
  const isAlone = Object.keys(variant.resolved.rules).length === 1;
  for (const { instance, example } of examplesOf(catalogue, variant)) {
    if (!Object.hasOwn(variant.definition.rules ?? {}, instance.key)) continue;
    const place = { rule: instance.key, index: Number(example.path.at(-1)) };
    const at = (path: Path): string => pathOf('rules', instance.key, ...example.path, ...path);
    if (shouldStop()) {
      const message = 'The check ran out of time at this example. Use fewer or shorter ones.';
      return [...results, { ...place, status: 'fails', findings: [{ code: 'too-slow', path: at([]), message }] }];
    }
    const { mismatches } = playExample(example, catalogue, variant);
    const differs = mismatches.length > 0 && !isAlone && holdsAlone(example, catalogue, instance);
    const [code, lead] = differs
      ? ['example-differs', 'This example holds for its rule alone, but not beside the others.']
      : ['example-failed', 'This example fails.'];
    const replay = example.from ? {} : { moves: example.moves, seed: example.seed };
    const findings = mismatches.map(({ path, message }) => ({
      code,
      path: at(path),
      message: `${lead} ${message}`,
      ...replay,
    }));
    results.push({ ...place, status: differs ? 'differs' : findings.length > 0 ? 'fails' : 'holds', findings });
  }
  return results;
}

export function runExamples(
  catalogue: Catalogue,
  variant: Variant,
  shouldStop: () => boolean,
): { problems: Problem[]; warnings: Problem[] } {
  const results = exampleResults(catalogue, variant, shouldStop);
  const findingsOf = (wanted: ExampleResult['status']): Problem[] =>
    results.flatMap(({ status, findings }) => (status === wanted ? findings : []));
  return { problems: findingsOf('fails'), warnings: findingsOf('differs') };
}
