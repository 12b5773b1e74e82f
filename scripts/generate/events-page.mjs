import { z } from '../../dist/libs/rules/src/index.js';
import { variantEvents } from '../../dist/libs/variants/src/index.js';
import { code, codes, NOTICE, page, table } from './markdown.mjs';

export function eventsPage({ events, gameTypes }) {
  const ownTypes = gameTypes.flatMap((gameType) => Object.keys(gameType.events));
  const ofEveryGame = Object.entries(events).filter(([type]) => !ownTypes.includes(type));
  return page(
    '# The events',
    NOTICE,
    'The fields of `data` for each type of event, as [the feed](../analyst/exports.md) and the view ' +
      "[`events`](analytics-views.md#events) give it. In SQL, `source.site` is `data #>> '{source,site}'`. " +
      'A later release may add types and fields.',
    section('Every game', ofEveryGame),
    gameTypes.map((gameType) => section(gameType.title, Object.entries(gameType.events))),
    section('Variants', Object.entries(variantEvents)),
  );
}

const HEADS = ['Field', 'Type', 'Holds'];

/** Fields that all of a section's types have alike are listed once. */
function section(title, declarations) {
  const types = declarations.map(([type, { summary, schemaVersion, data }]) => {
    const schema = z.toJSONSchema(data, { io: 'input', unrepresentable: 'any' });
    return { type, summary, schemaVersion, rows: rowsOf(schema) };
  });
  const isShared = (row) => types.length > 1 && types.every(({ rows }) => rows.map(String).includes(String(row)));
  const shared = types[0]?.rows.filter(isShared) ?? [];
  return [
    `## ${title}`,
    shared.length > 0 && ['Each of these has the following, besides its own fields.', table(HEADS, shared)],
    types.map(({ type, summary, schemaVersion, rows }) => [
      `### ${type}`,
      `${summary} Schema version ${schemaVersion}.`,
      table(
        HEADS,
        rows.filter((row) => !isShared(row)),
      ),
    ]),
  ];
}

/** The fields of an object, and those of the objects directly in it. */
function rowsOf({ properties = {}, required = [] }, within = '') {
  return Object.entries(properties).flatMap(([name, field]) => [
    [code(within + name) + (required.includes(name) ? '' : ' (optional)'), typeOf(field), field.description ?? ''],
    ...(within ? [] : rowsOf(field.anyOf?.[0] ?? field, `${name}.`)),
  ]);
}

function typeOf(schema) {
  const { type, items, format, properties, additionalProperties: values } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(typeOf))].join(' or ');
  if (Array.isArray(type)) return type.map((each) => typeOf({ ...schema, type: each })).join(' or ');
  if (schema.enum) return codes(schema.enum);
  if (type === 'array') return `list of ${typeOf(items)}`;
  if (type === 'object' && !properties && values?.type) return `map of ${typeOf(values)}`;
  return format === 'date-time' ? 'time' : (type ?? 'any');
}
