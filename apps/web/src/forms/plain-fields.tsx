import { Checkbox, NativeSelect, NumberInput, Textarea, TextInput } from '@mantine/core';
import { captionsOf, type FieldProps } from './schema';
import { useInputDraft } from './use-input-draft';

const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
const placeholderOf = ({ schema }: FieldProps): string => (schema.default === undefined ? '' : shown(schema.default));

export function NumberField(field: FieldProps) {
  const { schema, value, onChange } = field;
  const [typed, setTyped] = useInputDraft<string | number>(value, () => (typeof value === 'number' ? value : ''));
  return (
    <NumberInput
      {...captionsOf(field)}
      value={typed}
      placeholder={placeholderOf(field)}
      min={schema.minimum}
      max={schema.maximum}
      allowDecimal={schema.type !== 'integer'}
      onChange={(next) => {
        const meant = next === '' || Number.isNaN(Number(next)) ? undefined : Number(next);
        setTyped(next, meant);
        onChange(meant);
      }}
    />
  );
}

export function TextField(field: FieldProps) {
  return (
    <TextInput
      {...captionsOf(field)}
      value={typeof field.value === 'string' ? field.value : ''}
      placeholder={placeholderOf(field)}
      maxLength={field.schema.maxLength}
      onChange={({ target }) => field.onChange(target.value || undefined)}
    />
  );
}

export function BooleanField(field: FieldProps) {
  return (
    <Checkbox
      {...captionsOf(field)}
      checked={(field.value ?? field.schema.default) === true}
      onChange={({ target }) => field.onChange(target.checked)}
    />
  );
}

export function ChoiceField(field: FieldProps) {
  const choices = field.schema.enum ?? [];
  const chosen = field.value ?? field.schema.default;
  const isChosen = choices.includes(chosen);
  return (
    <NativeSelect
      {...captionsOf(field)}
      data={[...(isChosen ? [] : [{ value: '', label: 'Choose' }]), ...new Set(choices.map(shown))]}
      value={isChosen ? shown(chosen) : ''}
      onChange={({ target }) => field.onChange(choices.find((choice) => shown(choice) === target.value))}
    />
  );
}

function parseJson(text: string): { value: unknown } | null {
  try {
    return { value: text.trim() === '' ? undefined : JSON.parse(text) };
  } catch {
    return null;
  }
}

/** For whatever has no field of its own. The value stays as it was while the text is not JSON. */
export function JsonField(field: FieldProps) {
  const { value, onChange } = field;
  const [text, setText] = useInputDraft(value, () => (value === undefined ? '' : JSON.stringify(value)));
  return (
    <Textarea
      {...captionsOf(field)}
      {...(parseJson(text) ? {} : { error: 'This is not JSON yet.' })}
      autosize
      maxRows={8}
      spellCheck={false}
      styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
      placeholder={placeholderOf(field) || 'JSON'}
      value={text}
      onChange={({ target }) => {
        const parsed = parseJson(target.value);
        setText(target.value, parsed ? parsed.value : value);
        if (parsed) onChange(parsed.value);
      }}
    />
  );
}
