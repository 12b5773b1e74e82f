import { Select } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { describedChoices } from '../../forms/described-choices';
import { moduleOf, type Module } from '../draft/definition';

export function ModulePicker({ modules, onPick }: { modules: readonly Module[]; onPick: (module: Module) => void }) {
  const [search, setSearch] = useState('');
  return (
    <Select
      aria-label="Add a module"
      placeholder="Add a module"
      leftSection={<Plus size={16} />}
      nothingFoundMessage="No module matches"
      data={modules.map(({ id }) => id)}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      onDropdownClose={() => setSearch('')}
      {...describedChoices((id) => moduleOf(modules, id)?.summary ?? '')}
      onChange={(id) => {
        const module = moduleOf(modules, id ?? '');
        if (module) onPick(module);
      }}
    />
  );
}
