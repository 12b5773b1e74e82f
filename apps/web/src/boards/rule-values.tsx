import { Text } from '@mantine/core';
import type { Position } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { labelOf } from '../forms/schema';

function inWords(value: unknown): string | undefined {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return value.toLocaleString('en');
  return typeof value === 'string' ? isolated(value || 'none') : undefined;
}

/** A seat's numbers, texts and yes-or-no values, or with `game` the game's, such as `Discs left: 24`. */
export function ruleValuesOf(position: Position | null, owner: string): string[] {
  const byRule = position && 'discs' in position ? (position.state ?? {}) : {};
  const values = Object.entries(byRule).flatMap(([key, byOwner]) =>
    Object.entries(byOwner[owner] ?? {}).flatMap(([name, value]) => {
      const text = inWords(value);
      return text === undefined ? [] : { key, name, text };
    }),
  );
  return values.map(({ key, name, text }) => {
    const isShared = values.some((other) => other.name === name && other.key !== key);
    return `${labelOf(name)}${isShared ? ` (${key.replace(/^rule:/, '')})` : ''}: ${text}`;
  });
}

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
