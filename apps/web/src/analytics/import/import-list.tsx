import { Stack, Text, Title } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useStaff } from '../../session/staff';
import { ShowMore } from '../../shell/show-more';
import { Empty, ErrorAlert, Loading } from '../../shell/states';
import { pluralize } from '../../shell/words';
import { ImportCard } from './import-card';

const PAGE_SIZE = 10;
/** The slower pace finds what other admins start. */
const POLL_MS = { running: 500, idle: 4000 };

export function ImportList() {
  const { client } = useStaff();
  const query = useInfiniteQuery({
    queryKey: ['imports'],
    queryFn: ({ pageParam }) => client.files.imports({ after: pageParam, limit: PAGE_SIZE }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: ({ state }) => {
      const isRunning = state.data?.pages.some(({ imports }) => imports.some(({ status }) => status === 'running'));
      return POLL_MS[isRunning ? 'running' : 'idle'];
    },
  });
  const pages = query.data?.pages ?? [];
  const imports = pages.flatMap((page) => page.imports);
  return (
    <Stack component="section" aria-labelledby="imports" gap="sm">
      <div>
        <Title order={2} size="h3" id="imports">
          Imports
        </Title>
        {pages[0] && (
          <Text size="sm" c="dimmed">
            An upload is listed for {pluralize(pages[0].keptDays, 'day')} after it ends. Its games stay.
          </Text>
        )}
      </div>
      {query.isError && (
        <ErrorAlert title="The list could not be updated" error={query.error} onRetry={() => void query.refetch()} />
      )}
      {query.isPending && <Loading />}
      {query.isSuccess && imports.length === 0 && <Empty title="Nothing has been uploaded lately" />}
      {imports.map((listed) => (
        <ImportCard key={listed.id} listed={listed} />
      ))}
      <ShowMore query={query}>Show older ones</ShowMore>
    </Stack>
  );
}
