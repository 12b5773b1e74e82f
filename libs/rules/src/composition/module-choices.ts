import type { z } from 'zod';
import type { Catalogue } from '../catalogue';
import type { RuleModule } from '../rule-module';

type Schema = z.core.JSONSchema.BaseSchema;

/** A module may read ids in either case, and take the variant's own keys. Both are left to the check. */
const UNLISTED: Schema = { type: 'string', pattern: '[A-Z:]' };

/** Adds the loaded modules, each with its summary, to the JSON Schema of a parameter that lists modules. */
export function withModuleChoices(schema: Schema, module: RuleModule, catalogue: Catalogue): Schema {
  const activation = module.activates?.(module.parameters.parse(module.example ?? {}));
  if (activation?.listedIn === undefined) return schema;
  const list = schema.properties?.[activation.listedIn];
  if (typeof list !== 'object' || list.type !== 'array') return schema;
  const choices = catalogue
    .modules(module.gameType)
    .filter(({ tags }) => tags?.includes(activation.tag))
    .map(({ id, summary }) => ({ const: id, description: summary }));
  const items = { ...(list.items as Schema), anyOf: [...choices, UNLISTED] };
  return { ...schema, properties: { ...schema.properties, [activation.listedIn]: { ...list, items } } };
}
