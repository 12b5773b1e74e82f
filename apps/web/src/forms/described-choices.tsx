import { Text, type SelectProps } from '@mantine/core';
import { TextWithCode } from './text-with-code';

type ListProps = Pick<
  SelectProps,
  'searchable' | 'selectFirstOptionOnChange' | 'maxDropdownHeight' | 'filter' | 'renderOption'
>;

/** For a Select or a MultiSelect: shows each value with its description, and searches both for every word. */
export const describedChoices = (describe: (value: string) => string): ListProps => ({
  searchable: true,
  selectFirstOptionOnChange: true,
  maxDropdownHeight: 320,
  filter({ options, search }) {
    const words = search.toLowerCase().split(/\s+/);
    const matches = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
    return options.filter((option) => 'value' in option && matches(`${option.value} ${describe(option.value)}`));
  },
  renderOption: ({ option: { value } }) => (
    <div>
      <Text size="sm" fw={600}>
        {value}
      </Text>
      <Text size="xs">
        <TextWithCode>{describe(value)}</TextWithCode>
      </Text>
    </div>
  ),
});
