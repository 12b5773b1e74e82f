import { Alert, Button, Center, Loader, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function Loading({ label = 'Loading' }: { label?: string }) {
  return (
    <Center py="xl" role="status" aria-label={label}>
      <Loader type="dots" />
    </Center>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <Stack align="center" gap={4} py="xl" px="md" ta="center">
      <Text fw={600}>{title}</Text>
      {children && (
        <Text component="div" c="dimmed" size="sm" maw="32rem">
          {children}
        </Text>
      )}
    </Stack>
  );
}

export function ErrorAlert({ error, title, onRetry }: { error: unknown; title?: string; onRetry?: () => void }) {
  return (
    <Alert color="red" title={title} icon={<CircleAlert />}>
      <Stack align="flex-start" gap="xs">
        {messageOf(error)}
        {onRetry && (
          <Button variant="default" size="xs" onClick={onRetry}>
            Try again
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

interface Query<T> {
  readonly data?: T | undefined;
  readonly error?: unknown;
  readonly isError: boolean;
  readonly refetch: () => unknown;
}

/** Shows a query's data, or else a loader or an error. Data stays on show after a failed refresh. */
export function QueryView<T>({ query, children }: { query: Query<T>; children: (answer: T) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.isError ? <ErrorAlert error={query.error} onRetry={() => void query.refetch()} /> : <Loading />;
}

/** For an action that failed, where the page itself is still good. */
export function notifyFailure(error: unknown): void {
  notifications.show({ color: 'red', message: messageOf(error), autoClose: 6000 });
}
