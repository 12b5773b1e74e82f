import { Stack } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { useLocation } from 'wouter';
import { useStaff } from '../session/staff';
import { Empty, Loading } from '../shell/states';
import { TabbedHeading } from '../shell/tabbed-heading';
import { useTitle } from '../shell/title';
import { LagNotice } from './lag-notice';
import { useTabAddresses } from './use-tab-addresses';

const TABS = [
  {
    path: '/',
    label: 'Explorer',
    Page: lazy(async () => ({ default: (await import('./explorer/explorer')).Explorer })),
  },
  {
    path: '/results',
    label: 'Results',
    Page: lazy(async () => ({ default: (await import('./results/results')).Results })),
  },
  { path: '/sql', label: 'SQL', Page: lazy(async () => ({ default: (await import('./sql/console')).Console })) },
  { path: '/log', label: 'Log', Page: lazy(async () => ({ default: (await import('./log/log')).Log })) },
  { path: '/import', label: 'Import', Page: lazy(async () => ({ default: (await import('./import/import')).Import })) },
];

export function AnalyticsPage() {
  const [location] = useLocation();
  const addressOf = useTabAddresses();
  const { role } = useStaff();
  const tabs = TABS.filter(({ path }) => path !== '/import' || role === 'admin' || path === location);
  const open = tabs.find(({ path }) => path === location);
  useTitle(open?.label ?? 'Analytics');
  return (
    <Stack>
      <TabbedHeading title="Analytics" tabs={tabs} open={open} addressOf={addressOf} px={10} />
      {/* The log is read directly, and so never lags. */}
      {location !== '/log' && <LagNotice />}
      <Suspense key={location} fallback={<Loading />}>
        {open ? <open.Page /> : <Empty title="There is no such page" />}
      </Suspense>
    </Stack>
  );
}
