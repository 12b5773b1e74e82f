import { useSessionStorage } from '@mantine/hooks';
import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'wouter';

/** Gives a tab's address with the choices that it was left with. */
export function useTabAddresses(): (path: string) => string {
  const [location] = useLocation();
  const search = useSearchParams()[0].toString();
  const [left, setLeft] = useSessionStorage<Record<string, string>>({
    key: 'outflank.analytics-tabs',
    defaultValue: {},
    getInitialValueInEffect: false,
  });
  useEffect(() => setLeft((before) => ({ ...before, [location]: search })), [location, search, setLeft]);
  return (path) => (left[path] ? `${path}?${left[path]}` : path);
}
