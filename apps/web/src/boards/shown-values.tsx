import { Text } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { markedLabels, valuesShownFor } from '@outflank/picture';
import { isolated } from '@outflank/safe-text';
import { Badge } from './square-marks';

type Values = readonly Schemas['RuleValueDto'][] | undefined;

export const hasGameValues = (values: Values = []): boolean =>
  values.some(({ seat, squares }) => seat === null || squares);

export function RuleValues({ values }: { values: readonly string[] }) {
  if (values.length === 0) return null;
  return (
    <Text size="sm" fw={550} lh={1.3} style={{ overflowWrap: 'anywhere' }}>
      {values.map((value) => (
        <span key={value} style={{ display: 'inline-block', marginRight: '0.6em' }}>
          {value}{' '}
        </span>
      ))}
    </Text>
  );
}

/** The values of the whole game, and a key to the marks on the board. */
export function GameValues({ values = [] }: { values: Values }) {
  const labels = markedLabels(values);
  return (
    <>
      <RuleValues values={valuesShownFor(values, null)} />
      <Text size="sm" lh={1.5} style={{ overflowWrap: 'anywhere' }}>
        {labels.length > 0 && (
          <Text span inherit c="dimmed">
            On the board:{' '}
          </Text>
        )}
        {labels.map((label, index) => (
          <span key={label} style={{ display: 'inline-block', marginRight: '0.8em' }}>
            <span style={{ fontSize: '0.7em' }}>
              <Badge index={index} />
            </span>{' '}
            {isolated(label)}{' '}
          </span>
        ))}
      </Text>
    </>
  );
}
