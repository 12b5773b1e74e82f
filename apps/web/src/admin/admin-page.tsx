import { Stack } from '@mantine/core';
import { useLocation } from 'wouter';
import { Empty } from '../shell/states';
import { TabbedHeading } from '../shell/tabbed-heading';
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
      <TabbedHeading title="Admin" tabs={TABS} open={open} />
      {open ? <open.Page /> : <Empty title="There is no such page" />}
    </Stack>
  );
}
