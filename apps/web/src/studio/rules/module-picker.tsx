import { Select, Text, type OptionsFilter } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { moduleOf, type Module } from '../draft/definition';
import { TextWithCode } from '../text-with-code';

export function ModulePicker({ modules, onPick }: { modules: readonly Module[]; onPick: (module: Module) => void }) {
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const summaryOf = (id: string): string => moduleOf(modules, id)?.summary ?? '';
  const matches = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const filter: OptionsFilter = ({ options }) =>
    options.filter((option) => 'value' in option && matches(`${option.value} ${summaryOf(option.value)}`));
  return (
    <Select
      aria-label="Add a module"
      placeholder="Add a module"
      leftSection={<Plus size={16} />}
      searchable
      selectFirstOptionOnChange
      nothingFoundMessage="No module matches"
      maxDropdownHeight={320}
      data={modules.map(({ id }) => id)}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      onDropdownClose={() => setSearch('')}
      filter={filter}
      renderOption={({ option: { value } }) => (
        <div>
          <Text size="sm" fw={600}>
            {value}
          </Text>
          <Text size="xs">
            <TextWithCode>{summaryOf(value)}</TextWithCode>
          </Text>
        </div>
      )}
      onChange={(id) => {
        const module = moduleOf(modules, id ?? '');
        if (module) onPick(module);
      }}
    />
  );
}
