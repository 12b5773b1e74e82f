import { NativeSelect, Paper } from '@mantine/core';
import { canonical } from '@outflank/client';
import { useState } from 'react';
import { ModuleForm } from './module-form';
import classes from './new-game.module.css';
import type { OptionProps } from './option';
import type { Presets } from './presets';

const CUSTOM = 'Custom';

export function PresetOption({ label, defaultLabel, presets, canBeCustom, ...option }: Presets & OptionProps) {
  const { value, first, onChange } = option;
  const [wantsCustom, setWantsCustom] = useState(false);
  const preset = presets.find(({ parameters }) => canonical(parameters) === canonical(value));
  const chosen = value === undefined ? '' : preset && !wantsCustom ? preset.label : CUSTOM;
  const isCustom = chosen === CUSTOM;

  function choose(next: string): void {
    setWantsCustom(next === CUSTOM);
    onChange(next === CUSTOM ? (value ?? first) : presets.find((each) => each.label === next)?.parameters);
  }

  // The fields stay, even while they happen to hold a preset.
  function edit(parameters: unknown): void {
    setWantsCustom(true);
    onChange(parameters);
  }

  const labels = [...presets.map((each) => each.label), ...(canBeCustom || isCustom ? [CUSTOM] : [])];
  return (
    <>
      <NativeSelect
        label={label}
        data={[{ value: '', label: defaultLabel }, ...labels]}
        value={chosen}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      {isCustom && (
        <Paper p="sm" className={classes.wide}>
          <ModuleForm {...option} label={`Custom ${label.toLowerCase()}`} onChange={edit} />
        </Paper>
      )}
    </>
  );
}
