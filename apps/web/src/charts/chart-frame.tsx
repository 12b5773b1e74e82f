import { Group as Row, Paper, Text, VisuallyHidden } from '@mantine/core';
import type { ReactElement } from 'react';
import { ResponsiveContainer } from 'recharts';
import { seatColours } from '../boards/seat-colours';
import { pluralize } from '../shell/words';
import { OutcomeMark } from './outcome-mark';
import { describeShare, outcomeName, outcomesOf, shareOf, type Group } from './shares';

export const AXIS = {
  tick: { fill: 'var(--mantine-color-dimmed)', fontSize: 12 },
  tickLine: false,
  axisLine: false,
} as const;
export const GRID_COLOUR = 'var(--mantine-color-default-border)';
/** Keeps white visible on a light page, and black on a dark one. */
export const OUTLINE = 'var(--mantine-color-placeholder)';

interface Props {
  readonly label: string;
  readonly groups: readonly Group[];
  readonly height: number;
  readonly children: ReactElement;
}

/** A chart of shares, with its legend, and its numbers as a list for screen readers. */
export function ChartFrame({ label, groups, height, children }: Props) {
  const outcomes = outcomesOf(groups);
  const inWords = (group: Group): string =>
    outcomes.map((outcome) => `${outcomeName(outcome)} ${describeShare(shareOf(group, outcome))}`).join(', ');
  return (
    <figure
      aria-label={label}
      style={{
        margin: 0,
        minWidth: 0,
        position: 'relative',
        ...seatColours(outcomes.slice(0, -1).flatMap((outcome) => outcome.split('+'))),
      }}
    >
      <div aria-hidden>
        <Row gap="md" justify="center" style={{ rowGap: 0 }}>
          {groups.length > 1 &&
            outcomes.map((outcome) => (
              <Row key={outcome} gap={6} fz="xs">
                <OutcomeMark outcome={outcome} />
                {outcomeName(outcome)}
              </Row>
            ))}
          <Text size="xs" c="dimmed">
            Shares, with 95% intervals
          </Text>
        </Row>
        <ResponsiveContainer height={height}>{children}</ResponsiveContainer>
      </div>
      <VisuallyHidden component="ul">
        {groups.map((group, index) => (
          <li key={index}>{`${group.label}, ${pluralize(group.games, 'game')}: ${inWords(group)}`}</li>
        ))}
      </VisuallyHidden>
    </figure>
  );
}

export function GroupTip({ group }: { group: Group | undefined }) {
  if (!group) return null;
  return (
    <Paper shadow="md" px="sm" py="xs" fz="sm" maw="19rem">
      <Text size="sm" fw={600} truncate>
        {group.label} · {pluralize(group.games, 'game')}
      </Text>
      {outcomesOf([group]).map((outcome) => (
        <Row key={outcome} gap={6} wrap="nowrap">
          <OutcomeMark outcome={outcome} />
          {outcomeName(outcome)} {describeShare(shareOf(group, outcome))}
        </Row>
      ))}
    </Paper>
  );
}
