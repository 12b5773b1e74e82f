import { Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './rows.module.css';

export function Rows({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Paper component="ul" aria-label={label} m={0} p={0}>
      {children}
    </Paper>
  );
}

interface Props {
  readonly name: ReactNode;
  /** Those that are false or null are left out. */
  readonly facts: readonly (string | false | null)[];
  /** The controls. */
  readonly children: ReactNode;
}

export function Row({ name, facts, children }: Props) {
  return (
    <li className={classes.row}>
      <div className={classes.text}>
        <Group gap="0 0.5rem" fz="sm" fw={600}>
          {name}
        </Group>
        <Text size="xs" c="dimmed">
          {facts.filter(Boolean).join(' · ')}
        </Text>
      </div>
      {children}
    </li>
  );
}
