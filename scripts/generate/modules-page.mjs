import { describeModule } from '../../dist/libs/rules/src/index.js';
import { stringify } from 'yaml';
import { Glossary } from './glossary.mjs';
import { alternatives, code, codes, definition, linkTo, list, NOTICE, page } from './markdown.mjs';

/** Parameters that this many modules have alike are listed once, above the modules. */
const MANY = 3;

export function modulesPage(catalogue, gameType) {
  const modules = catalogue.modules(gameType.id).map(describeModule);
  const links = (lead, ids) => (ids.length > 0 ? ` ${lead} ${ids.map((id) => linkTo(id)).join(', ')}.` : '');
  const fillers = (slot) => modules.filter(({ slots }) => slots.includes(slot)).map(({ id }) => id);
  const parameters = modules.flatMap(parametersOf).map(definition);
  const shared = [...new Set(parameters)].filter((text) => parameters.filter((each) => each === text).length >= MANY);
  const glossary = new Glossary();
  return page(
    `# ${gameType.title}: variants, modules and slots`,
    NOTICE,
    '## Built-in variants',
    list(
      gameType.variants.map(({ name, description, rules = {} }) =>
        definition({ name, description: description + links('Uses', Object.keys(rules)) }),
      ),
    ),
    '## Modules',
    'Each entry has an example, its parameters, and the clauses that it adds before or after ' +
      `[an operation](${gameType.id}-contracts.md). A module is at version 1 unless stated.`,
    shared.length > 0 && ['These parameters are the same in every module whose example has them:', list(shared)],
    modules.map((module) => section(module, shared, glossary)),
    '## Slots',
    'A slot is a rule that a module can change. It takes one module, and a second is refused, unless it is marked "many".',
    list(
      Object.entries(gameType.slots).map(([name, { takes, summary }]) =>
        definition({
          name,
          details: [takes !== 'one' && takes],
          description: summary + links('Filled by', fillers(name)),
        }),
      ),
    ),
  );
}

function section(module, shared, glossary) {
  const { id, version, summary, example, repeatable, contract } = module;
  const written = stringify(example, { collectionStyle: 'flow', lineWidth: 0 }).trim();
  const waived = [...new Set(contract.flatMap(({ waives }) => waives))];
  const isListedAbove = (parameter) => parameter.name in example && shared.includes(definition(parameter));
  const parameters = parametersOf(module).filter((parameter) => !isListedAbove(parameter));
  return [
    `### ${id}`,
    `\`\`\`yaml\n${id}: ${written}\n\`\`\``,
    [
      summary,
      version !== 1 && `Version ${version}.`,
      repeatable && `It can repeat, keyed ${code(`${id}:label`)}.`,
      waived.length > 0 && `It waives ${codes(waived)}.`,
    ]
      .filter(Boolean)
      .join(' '),
    glossary.list([...parameters, ...clausesOf(contract)], id),
  ];
}

function parametersOf({ parameters: { properties = {}, required = [] } }) {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    details: [typeOf(schema), !required.includes(name) && 'optional'],
    description: schema.description,
  }));
}

/** One entry for each clause, however many operations it is in. */
function clausesOf(contract) {
  const uses = contract.flatMap(({ name, preconditions, postconditions }) => [
    ...preconditions.map((clause) => ({ ...clause, place: `before ${name}` })),
    ...postconditions.map((clause) => ({ ...clause, place: `after ${name}` })),
  ]);
  return [...new Set(uses.map(({ id }) => id))].map((id) => {
    const same = uses.filter((clause) => clause.id === id);
    const replaced = [...new Set(same.flatMap(({ replaces }) => replaces ?? []))];
    return {
      name: id,
      details: [...new Set(same.map(({ place }) => place)), replaced.length > 0 && `replaces ${codes(replaced)}`],
      description: same[0].description,
    };
  });
}

function typeOf(schema) {
  const { type, minimum, maximum, maxItems, maxLength } = schema;
  if (schema.enum) return alternatives(schema.enum);
  if (type === 'integer' || type === 'number') return `${type}, ${minimum} to ${maximum}`;
  if (type === 'array') return maxItems ? `list of up to ${maxItems}` : 'list';
  if (type === 'string') return maxLength ? `up to ${maxLength} characters` : 'text';
  return type === 'boolean' ? 'true or false' : 'map';
}
