import { Fieldset, Input } from '@mantine/core';
import { isRecord } from '@outflank/client';
import { createElement, type ComponentType } from 'react';
import { LinesField, PicksField, RecordField, TagsField } from './list-fields';
import { BooleanField, ChoiceField, JsonField, NumberField, TextField } from './plain-fields';
import { captionsOf, choicesOf, errorOf, errorsUnder, isTextList, labelOf } from './schema';
import type { FieldError, FieldProps, Schema } from './schema';
import classes from './schema-form.module.css';
import { withKeys } from './with-keys';

export interface SchemaFormProps {
  /** A module's `parameters`. */
  readonly schema: object;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  /** Names the group of fields, for screen readers. */
  readonly label: string;
  readonly faults?: readonly FieldError[] | undefined;
  readonly renderField?: FieldProps['renderField'];
}

const MAX_TAGS = 1000;

export function SchemaForm({ faults = [], ...props }: SchemaFormProps) {
  const field: FieldProps = { ...props, faults, path: [] };
  return (
    <div role="group" aria-label={props.label}>
      {inputFor(field) === NestedFields ? <Fields {...field} /> : <Field {...field} />}
    </div>
  );
}

/** A value that its usual field could not show is given as JSON, so that nothing is hidden. */
function inputFor({ schema, value }: Pick<FieldProps, 'schema' | 'value'>): ComponentType<FieldProps> {
  const { type, items, additionalProperties: others } = schema;
  const fits = (kind: string): boolean => value === undefined || typeof value === kind;
  if (schema.enum) return ChoiceField;
  if ((type === 'number' || type === 'integer') && fits('number')) return NumberField;
  if (type === 'string' && fits('string')) return TextField;
  if (type === 'boolean') return BooleanField;
  if (type === 'array' && choicesOf(schema).size > 0 && isTextList(value ?? [])) return PicksField;
  if (type === 'array' && items?.type === 'string' && isTextList(value ?? []))
    return items.enum || (!items.pattern && (schema.maxItems ?? Infinity) <= MAX_TAGS) ? TagsField : LinesField;
  if (type !== 'object' || !isRecord(value ?? {})) return JsonField;
  if (schema.properties) return NestedFields;
  return isRecord(others) && ['number', 'integer', 'string'].includes(String(others.type)) ? RecordField : JsonField;
}

function Field(field: FieldProps) {
  return field.renderField?.(field) ?? createElement(inputFor(field), field);
}

function Fields({ schema, path, value, onChange, faults, renderField }: FieldProps) {
  const given = isRecord(value) ? value : {};
  const properties: [string, Schema][] = Object.entries(schema.properties ?? {});
  const unplaced = faults.filter((fault) => properties.every(([key]) => errorsUnder([fault], key).length === 0));
  const set = (key: string, next: unknown): void => onChange(withKeys(given, { [key]: next }));
  return (
    <div className={classes.fields}>
      {properties.map(([key, property]) => (
        <div key={key} data-short={property.enum || ['number', 'integer'].includes(String(property.type)) ? '' : null}>
          <Field
            label={property.title ?? labelOf(key)}
            schema={property}
            path={[...path, key]}
            value={given[key]}
            onChange={(next) => set(key, next)}
            faults={errorsUnder(faults, key)}
            renderField={renderField}
          />
        </div>
      ))}
      {unplaced.length > 0 && <Input.Error>{errorOf(unplaced)}</Input.Error>}
    </div>
  );
}

function NestedFields(field: FieldProps) {
  const { label, description } = captionsOf(field);
  return (
    <Fieldset legend={label} p="sm">
      {description && <Input.Description mb="xs">{description}</Input.Description>}
      <Fields {...field} />
    </Fieldset>
  );
}
