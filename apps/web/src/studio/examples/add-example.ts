import { isRecord } from '@outflank/client';
import { withKeys } from '../../forms/with-keys';
import { isSame, rulesOf, withRules } from '../draft/definition';
import { appendInYaml, editYaml, parseYaml } from '../draft/yaml-text';
import { ownDataRules, ruleName, writtenExamples, type Example } from './examples';

/** The draft's text with an example added, or put in the place of another, and a sentence that says so. */
export function addExample(
  text: string,
  rule: string,
  example: Readonly<Record<string, unknown>>,
  instead?: Example,
): { text: string; message: string } {
  const { definition } = parseYaml(text);
  if (!definition || !ownDataRules(definition).includes(rule))
    return { text, message: 'The YAML has changed meanwhile, so the example was not kept. Press the button again.' };
  const examples = writtenExamples(definition, rule);
  const named = (index: number): string => `example ${index + 1} of ${ruleName(rule)}`;
  if (instead && isSame(examples[instead.index], instead.written)) {
    const changed = examples.with(instead.index, withKeys({ name: instead.written.name }, example));
    const next = withRules(definition, { [rule]: { ...(rulesOf(definition)[rule] as object), examples: changed } });
    return { text: editYaml(text, next), message: `This is now what ${named(instead.index)} expects.` };
  }
  const twin = examples.findIndex((each) => isRecord(each) && isSame(withKeys(each, { name: undefined }), example));
  if (twin >= 0) return { text, message: `This is ${named(twin)} already.` };
  return {
    text: appendInYaml(text, ['rules', rule, 'examples'], example),
    message: `Kept as ${named(examples.length)}.`,
  };
}
