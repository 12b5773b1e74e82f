import { z } from 'zod';
import { nearest, pathOf, quote, quoteAll, suggest, type Checked, type Problem } from './problem';

type Schema = z.core.JSONSchema.BaseSchema;
const MAX_PROBLEMS = 20;

/** The JSON Schema of what a user may write. */
export function inputSchemaOf(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
}

/** Parses what a user wrote. Each problem names its place, the value at fault and what is wanted there. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, code: string, at: readonly string[]): Checked<T> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return { ok: true, value: parsed.data };
  const problems = parsed.error.issues.slice(0, MAX_PROBLEMS).flatMap((issue): (Problem & { meant?: string })[] => {
    const path = [...at, ...issue.path];
    // A refinement may give its problem a code and a span of its own.
    const params = issue.code === 'custom' ? issue.params : {};
    const wantsKeys = issue.code === 'invalid_type' && issue.expected === 'object' && issue.input !== undefined;
    const required = wantsKeys ? schemaAt(inputSchemaOf(schema), issue.path).required : undefined;
    if (issue.code !== 'unrecognized_keys')
      return [{ code, path: pathOf(...path), message: describe(issue, path, required), ...params }];
    const all = Object.keys(schemaAt(inputSchemaOf(schema), issue.path).properties ?? {});
    const absent = all.filter((key) => !Object.hasOwn(issue.input ?? {}, key));
    return issue.keys.slice(0, MAX_PROBLEMS).map((key) => {
      const meant = nearest(key, absent);
      return {
        code: 'unknown-key',
        path: pathOf(...path, key),
        message: `There is no key ${quote(key)} here${suggest(key, meant === undefined ? all : [meant])}`,
        ...(meant !== undefined && { meant: pathOf(...path, meant) }),
      };
    });
  });
  // Report a misspelt key once, and not again as a missing key.
  const distinct = problems.filter(({ path }) => !problems.some(({ meant }) => meant === path));
  return { ok: false, problems: distinct.map(({ meant: _, ...problem }) => problem) };
}

function describe(issue: z.core.$ZodIssue, path: readonly PropertyKey[], required: readonly string[] = []): string {
  const name = path.findLast((step) => typeof step === 'string');
  const subject = name === undefined ? 'The value' : quote(name);
  if (issue.code === 'custom') return issue.message;
  if (issue.code === 'invalid_key') return issue.issues.map((inner) => describe(inner, [])).join(' ');
  if (issue.input === undefined) return `${subject} is missing${describeExpected(issue)}.`;
  if (issue.code === 'invalid_value') {
    const given = typeof issue.input === 'string' ? issue.input : quote(issue.input);
    return `${subject} cannot be ${quote(issue.input)}${suggest(given, issue.values.map(String))}`;
  }
  const kind = issue.code === 'invalid_type' && typeof issue.input === 'string' ? 'the text ' : '';
  const keys = `; it must be an object, such as \`{ ${required.map((key) => `${key}: ...`).join(', ')} }\``;
  return `${subject} cannot be ${kind}${quote(issue.input)}${required.length > 0 ? keys : describeExpected(issue)}.`;
}

const TYPES: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text (a string)',
  boolean: 'true or false (a bool)',
  array: 'a list',
  object: 'an object, such as `{}`',
  record: 'an object, such as `{}`',
};
const UNITS: Readonly<Record<string, string>> = { array: ' items', string: ' characters' };

function describeExpected(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `; it must be ${TYPES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `; it must be one of ${quoteAll(issue.values)}`;
    case 'too_small':
      return `; the least allowed is ${issue.minimum}${UNITS[issue.origin] ?? ''}`;
    case 'too_big':
      return `; the most allowed is ${issue.maximum}${UNITS[issue.origin] ?? ''}`;
    default:
      return `; ${issue.message}`;
  }
}

function schemaAt(schema: Schema, path: readonly PropertyKey[]): Schema {
  const [step, ...rest] = path;
  if (step === undefined) return schema;
  const inner =
    typeof step === 'number' ? schema.items : (schema.properties?.[String(step)] ?? schema.additionalProperties);
  return typeof inner === 'object' && !Array.isArray(inner) ? schemaAt(inner, rest) : {};
}
