import { capitalised } from '@outflank/client';
import type { ReactNode } from 'react';

/** The parts of a JSON Schema that a form reads. The server validates the rest. */
export interface Schema {
  readonly type?: string | readonly string[];
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly anyOf?: readonly Schema[];
  readonly minItems?: number;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly maxItems?: number;
  readonly pattern?: string;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | boolean;
}

export interface FieldError {
  /** Within the form's value, such as `squares.2`. Empty for the whole of it. */
  readonly path: string;
  readonly message: string;
  readonly span?: { readonly start: number; readonly end: number } | undefined;
}

export interface FieldProps {
  readonly label: string;
  readonly schema: Schema;
  /** The keys that lead to it from the top of the form. */
  readonly path: readonly string[];
  /** Undefined where it is left out, so that its default applies. */
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  /** By paths within this field. */
  readonly faults: readonly FieldError[];
  /** Draws a field in its own way, or gives undefined for the usual one. */
  readonly renderField?: ((field: FieldProps) => ReactNode) | undefined;
}

export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** The texts that a list's items are picked from, each with its description. */
export const choicesOf = ({ items }: Schema): Map<string, string> =>
  new Map(
    items?.anyOf?.flatMap(({ const: text, description = '' }) =>
      typeof text === 'string' ? [[text, description]] : [],
    ),
  );

/** `Initial seconds` for `initialSeconds`. */
export const labelOf = (key: string): string =>
  capitalised(key.replace(/([a-z\d])([A-Z])/g, (_, end: string, start: string) => `${end} ${start.toLowerCase()}`));

/** The errors at or under a key, with paths relative to it. */
export const errorsUnder = <F extends FieldError>(faults: readonly F[], key: string): F[] =>
  faults
    .filter(({ path }) => path === key || path.startsWith(`${key}.`))
    .map((fault) => ({ ...fault, path: fault.path.slice(key.length + 1) }));

export const errorOf = (faults: readonly FieldError[]): string | undefined =>
  [...new Set(faults.map(({ message }) => message.replace(/`([^`]*)`/g, '“$1”')))].slice(0, 3).join(' ') || undefined;

/** The label, description and error that every input shows. */
export const captionsOf = ({ label, schema, faults }: FieldProps) => ({
  label,
  description: schema.description?.replaceAll('`', ''),
  error: errorOf(faults),
});
