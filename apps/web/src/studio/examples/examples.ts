import { isRecord, type Schemas } from '@outflank/client';
import { isDataRule } from '../draft/data-rule';
import { rulesOf, type Definition, type Finding } from '../draft/definition';

type Result = Schemas['ExampleResultDto'];

/** An example as it is written, and how it last went. */
export interface Example {
  readonly rule: string;
  readonly index: number;
  readonly written: Readonly<Record<string, unknown>>;
  /** `unplayed` while the rules have a fault. */
  readonly status: Result['status'] | 'unplayed';
}

export const STATUS_WORDS: Readonly<Record<Example['status'], string>> = {
  holds: 'holds',
  differs: 'holds only for its rule alone',
  fails: 'fails',
  unplayed: 'not played',
};

/** The keys of the rules, written as data, that a definition itself gives. */
export const ownDataRules = (definition: Definition): string[] =>
  Object.entries(rulesOf(definition)).flatMap(([key, rule]) => (isDataRule(key) && isRecord(rule) ? key : []));

export function writtenExamples(definition: Definition, key: string): unknown[] {
  const rule = rulesOf(definition)[key];
  return isRecord(rule) && Array.isArray(rule.examples) ? rule.examples : [];
}

export function examplesOf(definition: Definition, results: readonly Result[]): Example[] {
  return ownDataRules(definition).flatMap((rule) =>
    writtenExamples(definition, rule).map((written, index) => ({
      rule,
      index,
      written: isRecord(written) ? written : {},
      status: results.find((each) => each.rule === rule && each.index === index)?.status ?? 'unplayed',
    })),
  );
}

export const pathOfExample = ({ rule, index }: Pick<Example, 'rule' | 'index'>): string =>
  `rules.${rule}.examples.${index}`;

export const exampleAt = (examples: readonly Example[], { path }: Finding): Example | undefined =>
  examples.find((example) => `${path}.`.startsWith(`${pathOfExample(example)}.`));

/** Such as `Example 2 of wall: A second wall is refused`. */
export function nameOfExample({ rule, index, written: { name } }: Example): string {
  return `Example ${index + 1} of ${ruleName(rule)}${typeof name === 'string' ? `: ${name}` : ''}`;
}

/** `wall` for the key `rule:wall`. */
export const ruleName = (key: string): string => key.replace(/^rule:/, '');
