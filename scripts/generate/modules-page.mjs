import { describeModule, RULE_LANGUAGE } from '../../dist/libs/rules/src/index.js';
import { stringify } from 'yaml';
import { Glossary } from './glossary.mjs';
import { alternatives, code, codes, definition, linkTo, list, NOTICE, page } from './markdown.mjs';
import { pluginPagePath } from './plugin-page.mjs';

/** The modules with the same parameters and example share one description of them, if they are this many. */
const MANY = 10;

export function modulesPage(catalogue, gameType, slotTypes) {
  const modules = catalogue.modules(gameType.id).map(describeModule);
  const asData = RULE_LANGUAGE.of(gameType)?.module;
  const links = (lead, ids) => (ids.length > 0 ? ` ${lead} ${ids.map((id) => linkTo(id)).join(', ')}.` : '');
  const usage = (module) => JSON.stringify([module.example, parametersOf(module)]);
  const groups = modules.map((module) => modules.filter((other) => usage(other) === usage(module)));
  const alike = groups.find((group) => group.length >= MANY) ?? [];
  const filledBy = (slot) => {
    const fillers = modules.filter(({ id, slots }) => id !== asData && slots.includes(slot));
    const areAlike =
      alike.length > 0 && fillers.length === alike.length && fillers.every((each) => alike.includes(each));
    return areAlike
      ? ` Filled by each module that is written like ${linkTo(alike[0].id)}.`
      : links(
          'Filled by',
          fillers.map(({ id }) => id),
        );
  };
  const glossary = new Glossary();
  const [firstType] = catalogue.gameTypes;
  const describedEarlier = gameType === firstType ? [] : catalogue.modules(firstType.id).map(describeModule);
  const entryOf = (module) => {
    if (module.id === asData)
      return [
        section({ ...module, contract: [] }, false, glossary),
        yamlBlock(stringify({ [module.id]: module.example })),
        `Its keys and expressions have [a page of their own](${gameType.id}-rules.md). They decide which slots it fills.`,
      ];
    const text = (each) => JSON.stringify(section(each, true, new Glossary()));
    return describedEarlier.some((each) => text(each) === text(module))
      ? [`### ${module.id}`, `As in [${firstType.title}](${firstType.id}-modules.md#${module.id}).`]
      : section(module, !alike.includes(module), glossary);
  };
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
    'Each entry lists its parameters, and the clauses that it adds before or after ' +
      `[an operation](${gameType.id}-contracts.md). A module is at version 1 unless stated.`,
    alike.length > 0 && [
      'Unless its entry shows or links to another example, a module is written like this:',
      exampleOf(alike[0]),
      list(parametersOf(alike[0]).map(definition)),
    ],
    modules.map(entryOf),
    '## Slots',
    'A slot is a rule that a module can change. It takes one module, and a second is refused, unless it is marked "many". ' +
      `Each is given with what [a module in code](../admin/writing-a-module.md) puts there, in the types of ` +
      `[outflank/${gameType.id}](${pluginPagePath(gameType.id)}#types-and-classes).`,
    list(
      Object.entries(gameType.slots).map(([name, { takes, summary }]) =>
        definition({
          name: `${name}: ${slotTypes.get(name)}`,
          details: [takes !== 'one' && takes],
          description: summary + filledBy(name),
        }),
      ),
    ),
  );
}

const yamlBlock = (text) => `\`\`\`yaml\n${text}\`\`\``;

function exampleOf({ id, example }) {
  return yamlBlock(`${id}: ${stringify(example, { collectionStyle: 'flow', lineWidth: 0 })}`);
}

function section(module, showsUsage, glossary) {
  const { id, version, summary, repeatable, closes, contract } = module;
  const waived = [...new Set(contract.flatMap(({ waives }) => waives))];
  const parameters = showsUsage ? parametersOf(module) : [];
  return [
    `### ${id}`,
    showsUsage && exampleOf(module),
    [
      summary,
      version !== 1 && `Version ${version}.`,
      repeatable && `It can repeat, keyed ${code(`${id}:label`)}.`,
      closes.length > 0 && `It closes the option ${codes(closes)}.`,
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
