import { NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { withKeys } from '../../forms/with-keys';
import { errorOf, errorsUnder } from '../../forms/schema';
import { useVariants } from '../../session/catalogue';
import { textAt, type Definition, type Finding } from '../draft/definition';

interface Props {
  readonly definition: Definition;
  readonly problems: readonly Finding[];
  readonly nameError: string | undefined;
  readonly onChange: (definition: Definition) => void;
}

/** Prefixes a game type in the "Extends" list. No variant's name contains it. */
const BARE = ':';

/** It is done in the field itself, since React puts the caret at the end of a value that differs from what was typed. */
function tidyName(field: HTMLInputElement): void {
  const tidy = (text: string): string => text.toLowerCase().replaceAll(' ', '-');
  const { value, selectionStart } = field;
  if (tidy(value) === value) return;
  const caret = tidy(value.slice(0, selectionStart ?? undefined)).length;
  field.value = tidy(value);
  field.setSelectionRange(caret, caret);
}

export function AboutFields({ definition, problems, nameError, onChange }: Props) {
  const variants = useVariants().data?.variants ?? [];
  const bound = (key: string) => ({
    value: textAt(definition, key),
    error: errorOf(errorsUnder(problems, key)),
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(withKeys(definition, { [key]: target.value || undefined })),
  });
  const start = textAt(definition, 'extends') || BARE + textAt(definition, 'gameType');
  const starts = [
    ...variants.map(({ name }) => ({ value: name, label: name })),
    ...[...new Set(variants.map(({ gameType }) => gameType))].map((type) => ({
      value: BARE + type,
      label: `Nothing: plain ${type}`,
    })),
  ];
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm" verticalSpacing="sm">
        <TextInput
          label="Name"
          placeholder="my-variant"
          maxLength={80}
          spellCheck={false}
          {...bound('name')}
          onChange={(event) => {
            tidyName(event.target);
            bound('name').onChange(event);
          }}
          {...(nameError && { error: nameError })}
        />
        <TextInput label="Title" placeholder="What players see" maxLength={80} {...bound('title')} />
        <NativeSelect
          label="Extends"
          data={starts.some(({ value }) => value === start) ? starts : [{ value: start, label: 'Choose' }, ...starts]}
          value={start}
          error={bound('extends').error}
          onChange={({ target: { value } }) => {
            const [parent, gameType] = value.startsWith(BARE) ? [undefined, value.slice(1)] : [value, undefined];
            onChange(withKeys(definition, { extends: parent, gameType }));
          }}
        />
      </SimpleGrid>
      <Textarea label="Description" autosize maxRows={6} maxLength={2000} {...bound('description')} />
    </>
  );
}
