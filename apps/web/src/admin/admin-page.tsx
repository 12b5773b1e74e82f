import { Button, Group, Stack, Title } from '@mantine/core';
import { Link, useLocation } from 'wouter';
import { Empty } from '../shell/states';
import { useTitle } from '../shell/title';
import { Keys } from './keys';
import { PlayerList } from './player-list';

const TABS = [
  { path: '/', label: 'Players', Page: PlayerList },
  { path: '/keys', label: 'Keys', Page: Keys },
];

export function AdminPage() {
  const [location] = useLocation();
  const open = TABS.find(({ path }) => path === location);
  useTitle(open?.label ?? 'Admin');
  return (
    <Stack maw="48rem" mx="auto">
      <Group justify="space-between" gap="xs">
        <Title order={1}>Admin</Title>
        <Group component="nav" aria-label="Admin" gap={4}>
          {TABS.map((tab) => (
            <Button
              key={tab.path}
              component={Link}
              href={tab.path}
              variant={tab === open ? 'filled' : 'default'}
              aria-current={tab === open ? 'page' : undefined}
            >
              {tab.label}
            </Button>
          ))}
        </Group>
      </Group>
      {open ? <open.Page /> : <Empty title="There is no such page" />}
    </Stack>
  );
}
