import { Chip, Group, Input, NativeSelect } from '@mantine/core';
import { capitalised } from '@outflank/client';
import type { Schema } from '../../forms/schema';
import { withKeys } from '../../forms/with-keys';
import type { WrittenRules } from '../choices';
import classes from './new-game.module.css';
import { seatOf } from './offers';
import type { Module, OptionProps } from './option';

interface Props {
  readonly gods: readonly Module[];
  readonly seats: readonly string[];
  readonly rules: WrittenRules;
  readonly isOffered: (id: string, parameters: object) => boolean;
  readonly onChange: (rules: WrittenRules) => void;
}

export function GodChoices({ gods, seats, rules, isOffered, onChange }: Props) {
  const holderOf = ({ id }: Module): string | undefined => seatOf(rules[id]);
  return (
    <div className={classes.fields}>
      {seats.map((seat) => {
        const held = gods.find((god) => holderOf(god) === seat);
        const free = gods.filter((god) => god === held || (holderOf(god) === undefined && isOffered(god.id, { seat })));
        if (free.length === 0) return null;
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

export function DraftPool({ module, gods, value, onChange }: OptionProps & Pick<Props, 'gods'>) {
  const least = (module.parameters as Schema).properties?.pool?.minItems ?? 0;
  const { pool = [] } = value as { pool?: string[] };
  return (
    <Chip.Group
      multiple
      value={pool}
      onChange={(next) => (next.length >= least || next.length > pool.length) && onChange({ pool: next })}
    >
      <Group gap={6} role="group" aria-label="Gods to draft from">
        {gods.map(({ id, summary }) => (
          <Chip key={id} value={id} size="xs" wrapperProps={{ title: summary }}>
            {capitalised(id)}
          </Chip>
        ))}
      </Group>
      <Input.Description role="status">
        {pool.length} chosen. A draft needs at least {least}.
      </Input.Description>
    </Chip.Group>
  );
}
