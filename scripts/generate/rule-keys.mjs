import { withoutEditorKeywords } from '../../dist/libs/rules/src/index.js';
import { alternatives, code, definition, either, figure, list } from './markdown.mjs';

const EXPRESSION = 'x-expression';

/** The same keys are one section, whatever their expressions can use. */
const idOf = ({ properties }) => JSON.stringify(withoutEditorKeywords(properties));

/** The schema of the keys under a key, whether it holds one set of them, a list or a map. */
const keysUnder = (schema) => [schema, schema.items, schema.additionalProperties].find((each) => each?.properties);

/** Every key of a JSON Schema: a list for the top level, and a section for each key that has keys of its own. */
export function keySections(root) {
  const sections = new Map();
  const collect = (schema, path) => {
    for (const [name, property] of Object.entries(schema.properties)) {
      const inner = keysUnder(property);
      if (!inner) continue;
      const id = idOf(inner);
      const isNew = !sections.has(id);
      if (isNew) sections.set(id, { schema: inner, paths: [] });
      sections.get(id).paths.push([...path, name]);
      if (isNew) collect(inner, [...path, name]);
    }
  };
  collect(root, []);

  const titleOf = ({ paths }) => (paths.length > 1 ? paths[0].at(-1) : paths[0].join('.'));
  const linkTo = (schema) => {
    const section = sections.get(idOf(schema));
    return `[these keys](#${titleOf(section).toLowerCase().replaceAll('.', '')})`;
  };
  const keys = ({ properties, required = [] }) =>
    list(
      Object.entries(properties).map(([name, schema]) =>
        definition({
          name,
          details: [
            required.includes(name) && '**required**',
            typeOf(schema, linkTo),
            schema.default !== undefined && `by default ${code(schema.default)}`,
          ],
          description: schema[EXPRESSION]?.summary ?? schema.description,
        }),
      ),
    );
  return [
    keys(root),
    [...sections.values()].map((section) => [
      `### ${titleOf(section)}`,
      section.paths.length > 1 && `In ${section.paths.map((path) => code(path.join('.'))).join(' and ')}.`,
      keys(section.schema),
    ]),
  ];
}

function typeOf(schema, linkTo) {
  const { type, minimum, maximum, minItems, maxItems, maxLength, maxProperties, propertyNames, pattern } = schema;
  const inner = (each) => typeOf(each, linkTo);
  if (schema[EXPRESSION]) return 'expression';
  if (schema.properties) return linkTo(schema);
  if (schema.enum) return alternatives(schema.enum);
  if (schema.const !== undefined) return code(schema.const);
  if (schema.anyOf ?? schema.oneOf) return either((schema.anyOf ?? schema.oneOf).map(inner));
  if (type === 'boolean') return 'bool';
  if (type === 'integer' || type === 'number')
    return maximum === undefined ? type : `${type} from ${figure(minimum)} to ${figure(maximum)}`;
  if (type === 'string')
    return pattern
      ? `text like ${code(pattern)}`
      : maxLength
        ? `text of up to ${figure(maxLength)} characters`
        : 'text';
  if (type === 'array') {
    const least = minItems === maxItems ? 'exactly' : minItems ? `${minItems} to` : 'up to';
    const most = maxItems ? `list of ${least} ${figure(maxItems)}` : 'list';
    return schema.items.type === 'string' && !schema.items.enum
      ? most
      : `${most}, each ${holding(schema.items, inner)}`;
  }
  const names = propertyNames?.pattern ? ` like ${code(propertyNames.pattern)}` : '';
  const values = schema.additionalProperties;
  if (!maxProperties) return values?.properties ? `map, each ${holding(values, inner)}` : 'map';
  return `map of up to ${maxProperties} names${names}, each ${holding(values, inner)}`;
}

function holding(schema, inner) {
  if (schema.properties) return `with ${inner(schema)}`;
  return schema[EXPRESSION] ? 'an expression' : inner(schema);
}
