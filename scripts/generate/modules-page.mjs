import { describeModule } from '../../dist/libs/rules/src/index.js';
import { stringify } from 'yaml';
import { code, codes, NOTICE, page, table } from './markdown.mjs';

export function modulesPage(catalogue, gameType) {
  const modules = catalogue.modules(gameType.id).map(describeModule);
  const link = (id) => `[${code(id)}](#${id})`;
  const fillers = (slot) => modules.filter(({ slots }) => slots.includes(slot)).map(({ id }) => link(id));
  return page(
    `# ${gameType.title}: variants, modules and slots`,
    NOTICE,
    '## Built-in variants',
    table(
      ['Name', 'What it is', 'Modules'],
      gameType.variants.map(({ name, description, rules = {} }) => [
        code(name),
        description,
        Object.keys(rules).map(link).join(', '),
      ]),
    ),
    '## Modules',
    `Each bends the [contracts](${gameType.id}-contracts.md) as its table says.`,
    modules.map(section),
    '## Slots',
    'A slot is a rule that a module can bend. Two modules in a slot that takes one are refused.',
    table(
      ['Slot', 'Takes', 'Decides', 'Filled by'],
      Object.entries(gameType.slots).map(([name, { takes, summary }]) => [
        code(name),
        takes,
        summary,
        fillers(name).join(', '),
      ]),
    ),
  );
}

function section({ id, version, summary, parameters, example, repeatable, contract }) {
  const { properties = {}, required = [] } = parameters;
  const written = stringify(example, { collectionStyle: 'flow', lineWidth: 0 }).trim();
  const waived = [...new Set(contract.flatMap(({ waives }) => waives))];
  return [
    `### ${id}`,
    `${summary} Version ${version}.${repeatable ? ` It can repeat, keyed ${code(`${id}:label`)}.` : ''}`,
    `\`\`\`yaml\n${id}: ${written}\n\`\`\``,
    table(
      ['Parameter', 'Takes', 'Meaning'],
      Object.entries(properties).map(([name, schema]) => [
        code(name) + (required.includes(name) ? '' : ' (optional)'),
        takes(schema),
        schema.description ?? '',
      ]),
    ),
    table(['Clause', 'In', 'Says', 'Replaces'], clauseRows(contract)),
    waived.length > 0 && `It waives ${codes(waived)}.`,
  ];
}

/** One row for each clause, however many operations it is in. */
function clauseRows(contract) {
  const places = contract.flatMap(({ name, preconditions, postconditions }) => [
    ...preconditions.map((clause) => ({ ...clause, place: `before ${name}` })),
    ...postconditions.map((clause) => ({ ...clause, place: `after ${name}` })),
  ]);
  return [...new Set(places.map(({ id }) => id))].map((id) => {
    const same = places.filter((clause) => clause.id === id);
    const replaced = new Set(same.flatMap(({ replaces }) => replaces ?? []));
    return [
      code(id),
      [...new Set(same.map(({ place }) => place))].join(', '),
      same[0].description,
      codes([...replaced]),
    ];
  });
}

function takes(schema) {
  const { type, minimum, maximum, maxItems, maxLength } = schema;
  if (schema.enum) return codes(schema.enum);
  if (type === 'integer' || type === 'number') {
    return `${type === 'integer' ? 'a whole number' : 'a number'} from ${minimum} to ${maximum}`;
  }
  if (type === 'array') return maxItems ? `a list of up to ${maxItems}` : 'a list';
  if (type === 'string') return maxLength ? `text of up to ${maxLength} characters` : 'text';
  return type === 'boolean' ? 'true or false' : 'a map';
}
