import { applyDecorators } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { isName, MAX_NAME_LENGTH, NAME_RULE } from '@outflank/identity';
import { Transform } from 'class-transformer';
import { isISO8601, ValidateBy } from 'class-validator';
import { isObject } from './json-body';

export interface FieldOptions {
  description?: string;
  example?: unknown;
  /** The field may be left out. Null is a value, and is still refused. */
  optional?: boolean;
}

interface FieldRule {
  /** Completes the sentence "<field> must be". */
  expected: string;
  accepts(value: unknown): boolean;
  /** For OpenAPI. */
  schema: ApiPropertyOptions;
  /** Converts a query parameter's text, which is an array if the parameter was repeated. */
  fromQuery?: (text: string | string[]) => unknown;
}

/** One field of a request DTO: its check, its message and its OpenAPI schema, stated together. */
export function Field(rule: FieldRule, { optional = false, ...notes }: FieldOptions = {}): PropertyDecorator {
  const { expected, schema, fromQuery } = rule;
  return applyDecorators(
    ApiProperty({ ...schema, ...notes, required: !optional } as ApiPropertyOptions),
    ValidateBy({
      name: schema.type === 'array' ? 'list' : 'value',
      validator: {
        validate: (value: unknown) => (value === undefined ? optional : rule.accepts(value)),
        defaultMessage: () => `$property must be ${expected}.`,
      },
    }),
    ...(fromQuery ? [Transform(({ value }) => fromQuery(value as string | string[]))] : []),
  );
}

/** Any name that can be stored, so that a search finds them all. Whatever stores a new one asks more of it. */
export function NameField(options?: FieldOptions): PropertyDecorator {
  const schema = { type: 'string', minLength: 1, maxLength: MAX_NAME_LENGTH } as const;
  return Field({ expected: NAME_RULE, accepts: isName, schema }, options);
}

export function TextField(options: FieldOptions & { minLength?: number; maxLength?: number } = {}): PropertyDecorator {
  const { minLength = 1, maxLength = 200, ...rest } = options;
  const expected = `text of ${minLength} to ${maxLength} characters`;
  const schema = { type: 'string', minLength, maxLength } as const;
  return Field({ expected, accepts: textOf(minLength, maxLength), schema }, rest);
}

const itemsIn = (text: string | string[]): string[] => [text].flat().flatMap((item) => item.split(','));

/** In a query, the items are separated by commas, or the parameter is repeated. */
export function TextListField(options: FieldOptions & { maxItems: number; maxLength?: number }): PropertyDecorator {
  const { maxItems, maxLength = 200, ...rest } = options;
  const isItem = textOf(1, maxLength);
  const rule: FieldRule = {
    expected: `a list of at most ${maxItems} texts, each of 1 to ${maxLength} characters`,
    accepts: (value) => Array.isArray(value) && value.length <= maxItems && value.every(isItem),
    schema: { type: 'array', maxItems, items: { type: 'string', minLength: 1, maxLength } },
    fromQuery: itemsIn,
  };
  return Field(rule, rest);
}

export function ChoiceField(choices: readonly string[], options?: FieldOptions): PropertyDecorator {
  const accepts = (value: unknown) => typeof value === 'string' && choices.includes(value);
  const schema: ApiPropertyOptions = { type: 'string', enum: [...choices] };
  return Field({ expected: `one of ${choices.join(', ')}`, accepts, schema }, options);
}

/** In a query, written as a TextListField is. */
export function ChoiceListField(choices: readonly string[], options?: FieldOptions): PropertyDecorator {
  const rule: FieldRule = {
    expected: `a list of any of ${choices.join(', ')}`,
    accepts: (value) => Array.isArray(value) && value.every((item: string) => choices.includes(item)),
    schema: { type: 'array', items: { type: 'string', enum: [...choices] } },
    fromQuery: itemsIn,
  };
  return Field(rule, options);
}

export function BooleanField(options?: FieldOptions): PropertyDecorator {
  const rule: FieldRule = {
    expected: 'true or false',
    accepts: (value) => typeof value === 'boolean',
    schema: { type: 'boolean' },
    fromQuery: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  };
  return Field(rule, options);
}

/** By default, from 0 to the largest value of a Postgres integer. */
export function IntegerField(options: FieldOptions & { min?: number; max?: number } = {}): PropertyDecorator {
  const { min = 0, max = 2 ** 31 - 1, ...rest } = options;
  const rule: FieldRule = {
    expected: `a whole number from ${min} to ${max}`,
    accepts: (value) => typeof value === 'number' && Number.isSafeInteger(value) && value >= min && value <= max,
    schema: { type: 'integer', minimum: min, maximum: max },
    fromQuery: (text) => (typeof text === 'string' && /^-?\d+$/.test(text) ? Number(text) : text),
  };
  return Field(rule, rest);
}

/** Any JSON object. Whoever uses it checks what is inside. */
export function ObjectField(options?: FieldOptions): PropertyDecorator {
  const schema = { type: 'object', additionalProperties: true } as const;
  return Field({ expected: 'a JSON object', accepts: isObject, schema }, options);
}

// A time without a zone would mean something else on each machine.
const TIME = /^[1-9]\d{3}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d))?$/;

/** Text that `new Date()` reads the same everywhere. A date alone is its midnight in UTC. */
export function TimeField(options?: FieldOptions): PropertyDecorator {
  const rule: FieldRule = {
    expected: 'a date such as 2025-01-31, or a time with its zone such as 2025-01-31T18:30:00Z',
    accepts: (value) =>
      typeof value === 'string' && TIME.test(value) && isISO8601(value, { strict: true }) && !isNaN(Date.parse(value)),
    schema: { type: 'string' },
    // The + of an offset arrives as a space unless it was escaped.
    fromQuery: (text) => (typeof text === 'string' ? text.replace(/(T[\d:.]+) (\d\d:\d\d)$/, '$1+$2') : text),
  };
  return Field(rule, options);
}

/** Counts code points, as JSON Schema does. */
function textOf(minLength: number, maxLength: number): (value: unknown) => boolean {
  const pattern = new RegExp(`^.{${minLength},${maxLength}}$`, 'su');
  return (value) => typeof value === 'string' && pattern.test(value);
}
