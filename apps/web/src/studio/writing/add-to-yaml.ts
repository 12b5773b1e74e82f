import { isRecord } from '@outflank/client';
import { parse, stringify } from 'yaml';
import { withKeys } from '../../forms/with-keys';
import { isDataRule } from '../draft/data-rule';
import { moduleOf, rulesOf, withRules, type Definition, type Module, type WrittenRules } from '../draft/definition';
import { editYaml, withoutCommentsAbove } from '../draft/yaml-text';
import { replacesBlankBan, withPart } from './parts';
import type { Part, Schema } from './schema';
import { keysAt, type Sheet } from './sheet';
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

/** The one range in which two texts differ, and what the second has there. */
export function changeBetween(before: string, after: string): Edit['changes'] {
  let [from, same] = [0, 0];
  while (from < before.length && before[from] === after[from]) from++;
  while (from + same < Math.min(before.length, after.length) && before.at(-1 - same) === after.at(-1 - same)) same++;
  return { from, to: before.length - same, insert: after.slice(from, after.length - same) };
}

/** Gives each key of a new item its own line. Between braces, an expression with a comma would need quotes. */
function withoutNewBraces(before: string, after: string): string {
  const old = before.split('\n');
  let matched = 0;
  const lines = after.split('\n').map((line) => {
    const isOld = line === old[matched];
    if (isOld) matched++;
    const [, margin = '', item] = (!isOld && !old.slice(matched).includes(line) && /^( *)(- \{.*\})$/.exec(line)) || [];
    return item ? stringify(parse(item), { singleQuote: true, lineWidth: 0 }).trimEnd().replace(/^/gm, margin) : line;
  });
  return lines.join('\n');
}

/** Adds a part to the rule under a key, which may be new. The path is that of what to write first, with dots. */
export function withPartInYaml(
  { text, definition }: { readonly text: string; readonly definition: Definition },
  modules: readonly Module[],
  key: string,
  part: Part,
): { text: string; path: string } {
  const module = moduleOf(modules, key);
  const [schema, written]: [Schema, unknown] = [module?.parameters ?? {}, rulesOf(definition)[key]];
  if (isRecord(written) && replacesBlankBan(written, part)) {
    const bare = withRules(definition, { [key]: withKeys(written, { bans: undefined }) });
    const rest = editYaml(withoutCommentsAbove(text, ['rules', key], 'bans'), bare);
    return withPartInYaml({ text: rest, definition: bare }, modules, key, part);
  }
  // A new card needs a `seat`.
  const choices = Object.entries(module?.example ?? {}).filter(([name]) => schema.properties?.[name]?.enum);
  const base = isRecord(written)
    ? written
    : { summary: 'Say here what it does, for the players.', ...Object.fromEntries(choices) };
  const { rule, path } = withPart(schema, base, part);
  return {
    text: withoutNewBraces(text, editYaml(text, withRules(definition, { [key]: rule }))),
    path: ['rules', key, ...path].join('.'),
  };
}
