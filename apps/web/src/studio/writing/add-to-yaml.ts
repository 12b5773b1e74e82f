import { isRecord } from '@outflank/client';
import { isDataRule } from '../draft/data-rule';
import { rulesOf, withRules, type Definition, type WrittenRules } from '../draft/definition';
import { editYaml } from '../draft/yaml-text';
import { withPart } from './parts';
import { schemaAt, type Part, type Path } from './schema';
import { keysAt, readSheet, type Sheet } from './sheet';
import type { Edit } from './suggestion';

/** The key of the last rule written as data that begins before an offset, or else of the first. */
export function ruleNear(sheet: Sheet, offset: number): string | undefined {
  const keys = sheet.items.filter(
    ({ kind, path }) =>
      kind === 'key' &&
      path.length === 2 &&
      path[0] === 'rules' &&
      isDataRule(String(path[1])) &&
      keysAt(sheet, path).length > 0,
  );
  return (keys.findLast(({ from }) => from <= offset) ?? keys[0])?.path[1]?.toString();
}

/** A key that no rule has, inherited ones included. */
export function freeRuleKey(taken: WrittenRules): string {
  let key = 'rule:new';
  for (let number = 2; Object.hasOwn(taken, key); number++) key = `rule:new-${number}`;
  return key;
}

/** The range of the value at a path, which is given with dots as a finding's is. */
export function selectionOf({ items }: Sheet, path: string): Edit['selection'] | undefined {
  const item = items.find((each) => each.kind === 'value' && each.path.join('.') === path);
  return item && { anchor: item.from, head: item.to };
}

/** Adds a part to the rule under a key, and selects what to write first. `example` is the module's, for a new rule. */
export function addingPart(sheet: Sheet, definition: Definition, key: string, part: Part, example: unknown): Edit {
  const at: Path = ['rules', key];
  const [schema = {}, written] = [schemaAt(sheet.root, at), rulesOf(definition)[key]];
  // A new card needs a `seat`.
  const choices = Object.entries(isRecord(example) ? example : {}).filter(([name]) => schema.properties?.[name]?.enum);
  const { rule, path } = withPart(
    schema,
    isRecord(written) ? written : { summary: part.summary, ...Object.fromEntries(choices) },
    part,
  );
  const [before, after] = [sheet.text, editYaml(sheet.text, withRules(definition, { [key]: rule }))];
  let [from, same] = [0, 0];
  while (from < before.length && before[from] === after[from]) from++;
  while (from + same < Math.min(before.length, after.length) && before.at(-1 - same) === after.at(-1 - same)) same++;
  return {
    changes: { from, to: before.length - same, insert: after.slice(from, after.length - same) },
    selection: selectionOf(readSheet(sheet, after), [...at, ...path].join('.')) ?? { anchor: from },
  };
}
