import { isRecord } from '@outflank/client';
import { typeInWords } from './expression-types';
import { formsOf, schemaAt, type Path, type Schema } from './schema';
import { vocabularyAround } from './scope';
import { keysAt, type Sheet } from './sheet';
import type { Suggestion, Suggestions } from './suggestion';
import type { Written } from './yaml-outline';

/** Marks each place where a value is to be typed. The cursor goes to the first. */
const GAP = '\0';

const mapIn = (schema?: Schema): Schema | undefined => schema && formsOf(schema).find(({ type }) => type === 'object');

export const summaryOf = (schema: Schema): string | undefined =>
  schema['x-expression'] ? schema['x-expression'].summary : schema.description;

/** What follows a key's colon: the brackets or the dash, and the keys that cannot be left out. */
function skeleton(schema: Schema, indent: string, inFlow: boolean): string {
  const keys = ({ required = [], properties }: Schema, margin: string): string =>
    required.map((key) => `${key}:${skeleton(properties?.[key] ?? {}, margin, false)}`).join(`\n${margin}`) || GAP;
  const { type, items, properties } = schema;
  if (type === 'array' && items?.type === 'object')
    return inFlow ? ` [{ ${GAP} }]` : `\n${indent}  - ${keys(items, `${indent}    `)}`;
  if (type === 'array') return ` [${GAP}]`;
  if (type !== 'object') return ` ${GAP}`;
  if (properties && Object.keys(properties).length === 0) return ' {}';
  return inFlow ? ` { ${GAP} }` : `\n${indent}  ${keys(schema, `${indent}  `)}`;
}

/** The values that a schema names, each with its description. */
function choicesOf(sheet: Sheet, path: Path, schema: Schema): Map<string, string | undefined> {
  const rule = vocabularyAround(sheet, path)?.path ?? [];
  return new Map(
    formsOf(schema).flatMap((form): [string, string | undefined][] => {
      const [own, named] = [form['x-keys-of'], [...(form.enum ?? []), ...(form.examples ?? [])]];
      if (typeof form.const === 'string') return [[form.const, form.description]];
      const values = [
        ...named,
        ...(own ? keysAt(sheet, [...rule, own]) : []),
        ...(form.type === 'boolean' ? [true, false] : []),
      ];
      return values.flatMap((value) =>
        typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
          ? [[String(value), undefined]]
          : [],
      );
    }),
  );
}

function suggestValues(sheet: Sheet, { path }: Written, schema: Schema): Suggestion[] {
  // In a list that stands for one value, the names are said of the whole.
  const outer = typeof path.at(-1) === 'number' ? schemaAt(sheet.root, path.slice(0, -1)) : undefined;
  const choices = choicesOf(sheet, path, outer?.['x-keys-of'] ? outer : schema);
  return [...choices].map(([label, help], index) => ({ label, help, rank: -index, before: label }));
}

interface Key {
  readonly name: string;
  readonly schema: Schema;
  readonly detail?: string | undefined;
}

function keysOf(sheet: Sheet, path: Path, map: Schema, present: readonly string[], typed: string): Key[] {
  const { properties = {}, required = [], propertyNames = {}, additionalProperties: others } = map;
  const free = (name: string, { repeatable }: Schema): string => {
    let key = name;
    for (let number = 2; repeatable && present.includes(key); number++) key = `${name}:${number}`;
    return key;
  };
  const listed = Object.entries(properties).map(([name, schema]): Key => {
    const gives = schema['x-expression']?.gives;
    return {
      name: free(name, schema),
      schema,
      detail: required.includes(name) ? 'required' : gives && gives !== 'any' ? typeInWords(gives) : undefined,
    };
  });
  const named = [...choicesOf(sheet, path, propertyNames).keys()];
  const isNew = named.length === 0 && typed !== '' && mapIn(isRecord(others) ? others : undefined) !== undefined;
  const more = isRecord(others)
    ? (isNew ? [typed] : named).map((name) => ({ name, schema: others, detail: isNew ? 'a new name' : undefined }))
    : [];
  return [
    ...listed.toSorted((a, b) => Number(b.detail === 'required') - Number(a.detail === 'required')),
    ...more,
  ].filter(({ name }) => !present.includes(name));
}

/** The keys or the plain values that can be typed at an offset. */
export function suggestKeys(sheet: Sheet, item: Written, offset: number): Suggestions | undefined {
  const { text } = sheet;
  const { from, inFlow } = item;
  const hasColon = item.kind === 'key';
  const path = hasColon ? item.path.slice(0, -1) : item.path;
  const schema = schemaAt(sheet.root, path);
  if (!schema || offset < from) return undefined;
  const line = text.slice(text.lastIndexOf('\n', from - 1) + 1, from);
  const previous = text.slice(0, from).trimEnd().at(-1);
  const lacksDash = schema.type === 'array' && !inFlow && !hasColon;
  const map = mapIn(lacksDash ? schema.items : schema);
  const canBeKey = hasColon || (inFlow ? previous !== ':' : /^[ -]*$/.test(line));
  if (!map || !canBeKey)
    return {
      from,
      options: hasColon ? [] : suggestValues(sheet, item, schema),
      isDue: !line.endsWith('- ') && line.trim() !== '',
    };

  const present = keysAt(sheet, path).filter((name) => !hasColon || name !== item.path.at(-1));
  const lacksBraces = inFlow && !hasColon && previous !== '{' && present.length === 0;
  const indent = ' '.repeat(line.length + (lacksDash ? 2 : 0));
  const typed = hasColon ? '' : (/^[\w-]+$/.exec(text.slice(from, offset))?.[0] ?? '');
  const options = keysOf(sheet, path, map, present, typed).map(({ name, schema: inner, detail }, index): Suggestion => {
    const pair = hasColon ? name : `${name}:${skeleton(inner, indent, inFlow)}`;
    const [before = '', ...rest] = (lacksDash ? `- ${pair}` : lacksBraces ? `{ ${pair} }` : pair).split(GAP);
    return {
      label: name,
      detail,
      help: summaryOf(inner),
      rank: -index,
      before,
      after: rest.join(''),
      goesOn: rest.length > 0,
    };
  });
  return { from, options, isDue: inFlow || line.endsWith('- ') };
}
