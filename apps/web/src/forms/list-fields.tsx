import { Button, CloseButton, Group, Input, MultiSelect, NumberInput, Stack, TagsInput } from '@mantine/core';
import { Textarea, TextInput } from '@mantine/core';
import { isRecord } from '@outflank/client';
import { Plus } from 'lucide-react';
import { describedChoices } from './described-choices';
import { captionsOf, choicesOf, isTextList, type FieldProps } from './schema';
import { useInputDraft } from './use-input-draft';

const listOf = ({ value, schema }: FieldProps): string[] => [value, schema.default].find(isTextList) ?? [];

export function TagsField(field: FieldProps) {
  return (
    <TagsInput
      {...captionsOf(field)}
      data={field.schema.items?.enum?.map(String)}
      splitChars={[',']}
      placeholder="Add, then Enter"
      value={listOf(field)}
      onChange={field.onChange}
    />
  );
}

/** A list picked from described choices. An item that is none of them stays, so that its error can be seen. */
export function PicksField(field: FieldProps) {
  const choices = choicesOf(field.schema);
  return (
    <MultiSelect
      {...captionsOf(field)}
      hidePickedOptions
      placeholder="Pick from the list"
      nothingFoundMessage="Nothing matches"
      data={[...new Set([...choices.keys(), ...listOf(field)])]}
      {...describedChoices((value) => choices.get(value) ?? '')}
      value={listOf(field)}
      onChange={field.onChange}
    />
  );
}

/** One item a line, for lists that are long or whose items line up, as the rows of a board do. */
export function LinesField(field: FieldProps) {
  const [text, setText] = useInputDraft(field.value, () => listOf(field).join('\n'));
  return (
    <Textarea
      {...captionsOf(field)}
      autosize
      minRows={2}
      maxRows={10}
      spellCheck={false}
      styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
      placeholder="One a line"
      value={text}
      onChange={({ target }) => {
        const lines = target.value.split('\n').flatMap((line) => line.trim() || []);
        setText(target.value, lines);
        field.onChange(lines);
      }}
    />
  );
}

type Row = readonly [key: string, value: string | number];

/** Numbers or texts, by keys of the writer's own. A row counts once it has both. */
export function RecordField(field: FieldProps) {
  const { label, schema, value, onChange } = field;
  const ofNumbers = isRecord(schema.additionalProperties) && schema.additionalProperties.type !== 'string';
  const [rows, setRows] = useInputDraft<readonly Row[]>(value, () =>
    Object.entries(isRecord(value) ? value : {}).map(([key, item]) => [key, String(item)]),
  );
  function change(next: readonly Row[]): void {
    const whole = next.filter(([key, item]) => key !== '' && item !== '' && !(ofNumbers && Number.isNaN(+item)));
    const meant = Object.fromEntries(whole.map(([key, item]) => [key, ofNumbers ? Number(item) : item]));
    setRows(next, meant);
    onChange(meant);
  }
  return (
    <Input.Wrapper {...captionsOf(field)} labelElement="div">
      <Stack gap={6} my={6} align="flex-start">
        {rows.map(([key, item], index) => {
          const second = { 'aria-label': `${label}: value ${index + 1}`, value: item, flex: 1, error: false };
          return (
            <Group key={index} gap={6} wrap="nowrap">
              <TextInput
                aria-label={`${label}: key ${index + 1}`}
                flex={1}
                value={key}
                error={key !== '' && rows.findLastIndex(([other]) => other === key) !== index}
                onChange={({ target }) => change(rows.with(index, [target.value, item]))}
              />
              {ofNumbers ? (
                <NumberInput {...second} onChange={(next) => change(rows.with(index, [key, next]))} />
              ) : (
                <TextInput {...second} onChange={({ target }) => change(rows.with(index, [key, target.value]))} />
              )}
              <CloseButton aria-label={`Remove row ${index + 1}`} onClick={() => change(rows.toSpliced(index, 1))} />
            </Group>
          );
        })}
        <Button
          variant="default"
          size="xs"
          leftSection={<Plus size={14} />}
          onClick={() => change([...rows, ['', '']])}
        >
          Add a row
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}
