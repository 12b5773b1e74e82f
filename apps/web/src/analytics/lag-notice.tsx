import { Text } from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useStaff } from '../session/staff';
import { pluralize } from '../shell/words';

/** Shows a notice while analytics lags well behind the log, and refetches once it has caught up. */
export function LagNotice() {
  const { client } = useStaff();
  const queries = useQueryClient();
  const { data } = useQuery({ queryKey: ['lag'], queryFn: () => client.analytics.status(), refetchInterval: 2000 });
  const { lag = 0, lagSeconds = 0 } = data?.projections.find(({ name }) => name === 'analytics') ?? {};
  const isBehind = lag > 1000 || lagSeconds > 5;
  useEffect(() => {
    if (!isBehind) return undefined;
    return () => void queries.invalidateQueries({ queryKey: ['analytics'] });
  }, [isBehind, queries]);
  return (
    isBehind && (
      <Text size="sm" c="dimmed">
        Catching up: answers lack the last {pluralize(lag, 'event')}.
      </Text>
    )
  );
}
