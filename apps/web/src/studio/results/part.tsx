import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

/** One section of a test's result. */
export function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section aria-label={title}>
      <Group justify="space-between" align="baseline" gap={0} mb={6}>
        <Title order={2} size="h3">
          {title}
        </Title>
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      </Group>
      {children}
    </section>
  );
}
