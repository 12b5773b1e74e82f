import { Button, Group, Title } from '@mantine/core';
import { Link } from 'wouter';

interface Tab {
  readonly path: string;
  readonly label: string;
}

interface Props {
  readonly title: string;
  readonly tabs: readonly Tab[];
  readonly open: Tab | undefined;
  readonly addressOf?: (path: string) => string;
  /** Each tab's side padding, in pixels. */
  readonly px?: number;
}

/** A section's title, beside the links to its pages. */
export function TabbedHeading({ title, tabs, open, addressOf = (path) => path, px }: Props) {
  return (
    <Group justify="space-between" gap="xs">
      <Title order={1}>{title}</Title>
      <Group component="nav" aria-label={title} gap={4}>
        {tabs.map((tab) => (
          <Button
            key={tab.path}
            component={Link}
            href={addressOf(tab.path)}
            px={px}
            variant={tab === open ? 'filled' : 'default'}
            aria-current={tab === open ? 'page' : undefined}
          >
            {tab.label}
          </Button>
        ))}
      </Group>
    </Group>
  );
}
