import { isRecord } from '@outflank/client';
import type { Schema as FormSchema } from '../../forms/schema';
import { idOf, type Module } from '../draft/definition';

export type Path = readonly (string | number)[];

/** These four are the keywords that `/v1/modules?expressions=true` adds to JSON Schema. */
export interface Word {
  readonly name: string;
  readonly kind: 'variable' | 'value' | 'function' | 'method' | 'loop' | 'operator';
  readonly gives: string;
  readonly takes?: Readonly<Record<string, string>>;
  readonly chains?: boolean;
  readonly summary?: string;
  readonly needs?: string;
}

export interface Vocabulary {
  readonly words: readonly Word[];
  readonly needs?: Readonly<Record<string, string>>;
  readonly placeType?: string;
  readonly seatType?: string;
}

export interface ExpressionField {
  readonly summary?: string;
  readonly gives: string;
  readonly has: readonly string[];
  readonly unless?: { readonly key: string; readonly is: readonly string[]; readonly has: readonly string[] };
  readonly remembers?: 'value' | 'owners';
}

export interface Part {
  readonly title: string;
  readonly summary: string;
  readonly adds: Readonly<Record<string, unknown>>;
  readonly implied?: Readonly<Record<string, unknown>>;
}

export interface Schema extends FormSchema {
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly propertyNames?: Schema;
  readonly examples?: readonly unknown[];
  readonly 'x-expression'?: ExpressionField;
  readonly 'x-vocabulary'?: Vocabulary;
  readonly 'x-parts'?: readonly Part[];
  readonly 'x-keys-of'?: string;
  /** For a module: whether its key can take a label. */
  readonly repeatable?: boolean;
}

/** The schema itself, and each of its alternatives. */
export const formsOf = (schema: Schema): Schema[] => [schema, ...(schema.anyOf ?? []).flatMap(formsOf)];

function schemaUnder(schema: Schema, step: string | number): Schema | undefined {
  const under = ({ items, properties = {}, additionalProperties: others }: Schema): Schema | undefined => {
    if (typeof step === 'number') return items;
    if (Object.hasOwn(properties, step)) return properties[step];
    if (properties[idOf(step)]?.repeatable) return properties[idOf(step)];
    return isRecord(others) ? others : undefined;
  };
  return formsOf(schema).map(under).find(Boolean);
}

/** The schemas from the root down to a path. One that is unknown is undefined, as are all under it. */
export function schemasAlong(root: Schema, path: Path): (Schema | undefined)[] {
  const all: (Schema | undefined)[] = [root];
  for (const step of path) {
    const outer = all.at(-1);
    all.push(outer && schemaUnder(outer, step));
  }
  return all;
}

export const schemaAt = (root: Schema, path: Path): Schema | undefined => schemasAlong(root, path).at(-1);

/** A definition's schema, with one game's modules. `top` has its other keys. */
export function definitionSchema(modules: readonly Module[], top: Schema = {}): Schema {
  const { rules, options } = top.properties ?? {};
  const byId = modules.map(({ id, summary, parameters, repeatable }): [string, Schema] => [
    id,
    { ...(parameters as Schema), description: summary, repeatable },
  ]);
  const ids = modules.map(({ id, summary }) => ({ const: id, description: summary }));
  return {
    type: 'object',
    properties: {
      ...top.properties,
      rules: { ...rules, type: 'object', properties: Object.fromEntries(byId), additionalProperties: false },
      options: { ...options, type: 'array', items: { anyOf: ids } },
    },
  };
}
