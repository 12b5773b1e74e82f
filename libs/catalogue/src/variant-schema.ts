import {
  builtInVariants,
  definitionSchema,
  withModuleChoices,
  withoutEditorKeywords,
  z,
  type Catalogue,
  type RuleModule,
} from '@outflank/rules';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** A variant that a definition may extend. */
export interface ParentVariant {
  readonly name: string;
  readonly gameType: string;
}

const LABEL = '[a-z0-9][a-z0-9-]{0,39}';

/**
 * A JSON Schema of a definition, for editors, in draft 7 because all of them read it. It knows keys and types, and
 * leaves conflicts, squares and expressions to a check. Under an unknown parent, any game type's modules will do.
 */
export function variantSchema(
  catalogue: Catalogue,
  parents: readonly ParentVariant[] = builtInParents(catalogue),
): JsonSchema {
  const gameTypes = catalogue.gameTypes.map(({ id }) => id);
  const { properties = {}, ...base } = draft7(definitionSchema);
  const refine = (key: string, more: JsonSchema): JsonSchema => ({ ...(properties[key] as JsonSchema), ...more });
  const modulesOf = (gameType: string): JsonSchema => ({ $ref: `#/definitions/${gameType}` });
  const isOf = (gameType: string): JsonSchema => {
    const names = parents.filter((parent) => parent.gameType === gameType).map(({ name }) => name);
    const named = { anyOf: [{ enum: names }, { type: 'array', contains: { enum: names } }] } satisfies JsonSchema;
    return {
      anyOf: [having('gameType', { enum: [gameType] }), ...(names.length > 0 ? [having('extends', named)] : [])],
    };
  };
  const examples = parents.map(({ name }) => name);
  const [name = {}, list] = (properties.extends as JsonSchema).anyOf ?? [];
  return {
    ...base,
    title: 'Outflank variant',
    properties: {
      ...properties,
      extends: refine('extends', { examples, anyOf: [name, { ...list, items: { ...name, examples } }] }),
      gameType: refine('gameType', { enum: gameTypes }),
    },
    anyOf: ['extends', 'gameType'].map((key) => ({ properties: { [key]: true }, required: [key] })),
    allOf: [
      ...gameTypes.map((gameType) => ({ if: isOf(gameType), then: modulesOf(gameType) })),
      { if: { not: { anyOf: gameTypes.map(isOf) } }, then: { anyOf: gameTypes.map(modulesOf) } },
    ],
    definitions: Object.fromEntries(gameTypes.flatMap((id) => definitionsOf(id, catalogue))),
  };
}

function builtInParents(catalogue: Catalogue): ParentVariant[] {
  return [...builtInVariants(catalogue)].map(([name, { resolved }]) => ({ name, gameType: resolved.gameType }));
}

const having = (key: string, value: JsonSchema): JsonSchema => ({
  properties: { [key]: value },
  required: [key],
});

function definitionsOf(gameType: string, catalogue: Catalogue): [string, JsonSchema][] {
  const modules = catalogue.modules(gameType);
  const nameOf = ({ id }: RuleModule): string => `${gameType}.${id}`;
  const rule = (module: RuleModule): JsonSchema => ({
    description: module.summary,
    anyOf: [{ $ref: `#/definitions/${nameOf(module)}` }, { type: 'null', description: 'Drops the inherited module.' }],
  });
  const labelled = modules
    .filter(({ repeatable }) => repeatable)
    .map((module) => [`^${module.id.replaceAll('.', '\\.')}:${LABEL}$`, rule(module)] as const);
  const rules: JsonSchema = {
    type: 'object',
    properties: Object.fromEntries(modules.map((module) => [module.id, rule(module)])),
    patternProperties: Object.fromEntries(labelled),
    additionalProperties: false,
  };
  const options: JsonSchema = { type: 'array', items: { enum: modules.map(({ id }) => id) } };
  return [
    [gameType, { type: 'object', properties: { rules, options } }],
    ...modules.map((module): [string, JsonSchema] => [
      nameOf(module),
      withModuleChoices(parametersOf(module, nameOf(module)), module, catalogue),
    ]),
  ];
}

/** A recursive schema refers to its own root, which here lies under `definitions`. */
function parametersOf({ parameters, example = {} }: RuleModule, name: string): JsonSchema {
  const { $schema, ...schema } = withoutEditorKeywords(draft7(parameters));
  return JSON.parse(JSON.stringify({ ...schema, examples: [example] }), (key, value: unknown) =>
    key === '$ref' && typeof value === 'string' ? value.replace(/^#/, `#/definitions/${name}`) : value,
  ) as JsonSchema;
}

const draft7 = (schema: z.ZodType): JsonSchema =>
  z.toJSONSchema(schema, { target: 'draft-7', io: 'input', unrepresentable: 'any' });
