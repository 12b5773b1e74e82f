import type { OpenAPIObject } from '@nestjs/swagger';
import { isObject } from './json-body';

/** OpenAPI 3.0 has no type for null, so this is a type with every other value ruled out. */
const NULL = { type: 'string', nullable: true, enum: [null] };

/**
 * In OpenAPI 3.0, `nullable` only widens the `type` beside it, so an `enum`, `allOf` or `oneOf` would still refuse
 * null. This rewrites each such schema to accept it, which lets a DTO say `nullable: true` of any field.
 */
export function withValidNulls(document: OpenAPIObject): OpenAPIObject {
  const rewrite = (_key: string, node: unknown) => (isObject(node) && node.nullable === true ? orNull(node) : node);
  return JSON.parse(JSON.stringify(document), rewrite) as OpenAPIObject;
}

const PARTS = ['$ref', 'allOf', 'oneOf', 'anyOf'];

function orNull(schema: Record<string, unknown>): object {
  if (schema.type && !PARTS.some((key) => key in schema)) {
    const values = schema.enum as unknown[] | undefined;
    return values ? { ...schema, enum: [...new Set([...values, null])] } : schema;
  }
  const { nullable: _, description, ...value } = schema;
  // Generators keep a type's name only where they find its bare reference.
  const [only, ...more] = (schema.allOf ?? []) as object[];
  return { description, anyOf: [only && more.length === 0 ? only : value, NULL] };
}
