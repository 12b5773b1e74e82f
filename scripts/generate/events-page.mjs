import { standInGameType } from '../../dist/libs/board-game/src/index.js';
import { eventsOfAll, z } from '../../dist/libs/rules/src/index.js';
import { tournamentEvents } from '../../dist/libs/tournaments/src/index.js';
import { variantEvents } from '../../dist/libs/variants/src/index.js';
import { Glossary } from './glossary.mjs';
import { alternatives, definition, NOTICE, page } from './markdown.mjs';

export function eventsPage({ gameTypes }) {
  const events = eventsOfAll(gameTypes);
  const ownTypes = gameTypes.flatMap((gameType) => Object.keys(gameType.events));
  const ofEveryGame = Object.entries(events).filter(([type]) => !ownTypes.includes(type));
  const glossary = new Glossary();
  return page(
    '# The events',
    NOTICE,
    'The fields of `data` for each type of event, as [the feed](../analyst/exports.md) and the view ' +
      "[`events`](analytics-views.md#events) give it. In SQL, `source.site` is `data #>> '{source,site}'`. " +
      'The schema version is 1 unless stated. Two game types may give one name to different events.',
    section('Every game', ofEveryGame, glossary),
    gameTypes.map((gameType) => section(gameType.title, Object.entries(gameType.events), glossary)),
    section('Games made with `boardGame`', Object.entries(standInGameType('any', 1).events), glossary),
    section('Variants', Object.entries(variantEvents), glossary),
    section('Tournaments', Object.entries(tournamentEvents), glossary),
  );
}

/** Fields that all of a section's types have alike are listed at its top. */
function section(title, declarations, glossary) {
  const types = declarations.map(([type, { summary, schemaVersion, data }]) => {
    const schema = z.toJSONSchema(data, { io: 'input', unrepresentable: 'any' });
    return { type, summary, schemaVersion, fields: fieldsOf(schema) };
  });
  const isShared = (field) =>
    types.length > 1 && types.every(({ fields }) => fields.map(definition).includes(definition(field)));
  const shared = types[0]?.fields.filter(isShared) ?? [];
  return [
    `## ${title}`,
    shared.length > 0 && ['Each of these events also has:', glossary.list(shared, title)],
    types.map(({ type, summary, schemaVersion, fields }) => [
      `### ${type}`,
      summary + (schemaVersion === 1 ? '' : ` Schema version ${schemaVersion}.`),
      glossary.list(
        fields.filter((field) => !isShared(field)),
        type,
      ),
    ]),
  ];
}

/** The fields of an object, and those of the objects directly in it. */
function fieldsOf({ properties = {}, required = [] }, prefix = '') {
  return Object.entries(properties).flatMap(([name, field]) => [
    {
      name: prefix + name,
      details: [typeOf(field), !required.includes(name) && 'optional'],
      description: field.description,
    },
    ...(prefix ? [] : fieldsOf(field.anyOf?.[0] ?? field, `${name}.`)),
  ]);
}

function typeOf(schema) {
  const { type, items, format, properties, additionalProperties: values } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(typeOf))].join(' or ');
  if (Array.isArray(type)) return type.map((each) => typeOf({ ...schema, type: each })).join(' or ');
  if (schema.enum) return alternatives(schema.enum);
  if (type === 'array') return `list of ${typeOf(items)}`;
  if (type === 'object' && !properties && values?.type) return `map of ${typeOf(values)}`;
  return format === 'date-time' ? 'time' : (type ?? 'any');
}
