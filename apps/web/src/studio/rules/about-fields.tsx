import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { withKeys } from '../../forms/with-keys';
import { errorOf, errorsUnder } from '../../forms/schema';
import { textAt, type Definition, type Finding } from '../draft/definition';
import { FirstParentField, OtherParentsField } from './parent-fields';

interface Props {
  readonly definition: Definition;
  readonly problems: readonly Finding[];
  readonly nameError: string | undefined;
  readonly onChange: (definition: Definition) => void;
}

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
  const bound = (key: string) => ({
    value: textAt(definition, key),
    error: errorOf(errorsUnder(problems, key)),
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(withKeys(definition, { [key]: target.value || undefined })),
  });
  const parents = { definition, error: bound('extends').error, onChange };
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
        <FirstParentField {...parents} />
      </SimpleGrid>
      <OtherParentsField {...parents} />
      <Textarea label="Description" autosize maxRows={6} maxLength={2000} {...bound('description')} />
    </>
  );
}
