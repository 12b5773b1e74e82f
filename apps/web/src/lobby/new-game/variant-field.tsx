import { Box, Group, NativeSelect } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import type { ReactNode } from 'react';
import { titleOf, type Variant } from '../choices';
import { StartPicture } from '../start-picture';
import { useDescription } from '../variant-rules';
import classes from './new-game.module.css';

interface Props {
  readonly variants: readonly Variant[];
  readonly variant: Variant;
  readonly start: Schemas['GameStateDto'] | undefined;
  readonly onChange: (name: string) => void;
  /** Goes under the description. */
  readonly children?: ReactNode;
}

/** Chooses a variant, beside a picture of its start. */
export function VariantField({ variants, variant, start, onChange, children }: Props) {
  const description = useDescription(variant);
  return (
    <Group wrap="nowrap" align="flex-start">
      <StartPicture state={start} />
      <Box flex={1} miw={0}>
        <NativeSelect
          label="Variant"
          description={description}
          classNames={{ description: classes.description }}
          inputWrapperOrder={['label', 'input', 'description']}
          data={variants.map((each) => ({ value: each.name, label: titleOf(each) }))}
          value={variant.name}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        />
        {children}
      </Box>
    </Group>
  );
}
