import { Chip, Group, NativeSelect } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { withKeys } from '../../forms/with-keys';
import type { WrittenRules } from '../choices';
import classes from './new-game.module.css';
import type { Module, OptionProps } from './option';

interface Props {
  readonly gods: readonly Module[];
  readonly seats: readonly string[];
  readonly rules: WrittenRules;
  readonly onChange: (rules: WrittenRules) => void;
}

export function GodChoices({ gods, seats, rules, onChange }: Props) {
  const holderOf = ({ id }: Module): string | undefined => (rules[id] as { seat?: string } | undefined)?.seat;
  return (
    <div className={classes.fields}>
      {seats.map((seat) => {
        const held = gods.find((god) => holderOf(god) === seat);
        const free = gods.filter((god) => god === held || holderOf(god) === undefined);
        return (
          <NativeSelect
            key={seat}
            label={`${capitalised(seat)}’s god`}
            description={held?.summary}
            inputWrapperOrder={['label', 'input', 'description']}
            data={[{ value: '', label: 'None' }, ...free.map(({ id }) => ({ value: id, label: capitalised(id) }))]}
            value={held?.id ?? ''}
            onChange={({ currentTarget: { value } }) =>
              onChange(withKeys(rules, { ...(held && { [held.id]: undefined }), ...(value && { [value]: { seat } }) }))
            }
          />
        );
      })}
    </div>
  );
}

export function DraftPool({ gods, value, onChange }: OptionProps & Pick<Props, 'gods'>) {
  return (
    <Chip.Group multiple value={(value as { pool?: string[] }).pool ?? []} onChange={(pool) => onChange({ pool })}>
      <Group gap={6} role="group" aria-label="Gods to draft from">
        {gods.map(({ id, summary }) => (
          <Chip key={id} value={id} size="xs" wrapperProps={{ title: summary }}>
            {capitalised(id)}
          </Chip>
        ))}
      </Group>
    </Chip.Group>
  );
}
