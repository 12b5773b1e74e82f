import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useStaff } from '../../session/staff';
import { ErrorAlert } from '../../shell/states';
import { GameLink } from '../game-link';

export function FoundGames({ where }: { where: { moves: string; variant: string[] | undefined } }) {
  const { client } = useStaff();
  const found = useInfiniteQuery({
    queryKey: ['analytics', 'positions', where],
    queryFn: ({ pageParam }) => client.analytics.positions({ ...where, limit: 8, after: pageParam || undefined }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    enabled: where.moves !== '',
  });
  const games = found.data?.pages.flatMap((page) => page.games) ?? [];
  if (games.length === 0) return found.isError && <ErrorAlert error={found.error} />;
  return (
    <Paper p="sm">
      <Stack gap={6} fz="sm">
        <Title order={2} size="h3">
          Games that reached it
        </Title>
        {games.map(({ id, ply, seats, winner, outcome, status, year }) => (
          <Group key={id} justify="space-between" wrap="nowrap">
            <GameLink id={id} ply={ply}>
              {Object.keys(seats)
                .sort()
                .map((seat) => isolated(seats[seat]?.name ?? seats[seat]?.bot ?? 'Anonymous'))
                .join(' – ')}
            </GameLink>
            <Text size="xs" c="dimmed" flex="none">
              {[capitalised(winner ? `${winner} won` : (outcome ?? status)), year].filter(Boolean).join(' · ')}
            </Text>
          </Group>
        ))}
        {found.hasNextPage && (
          <Button
            variant="default"
            size="xs"
            loading={found.isFetchingNextPage}
            onClick={() => void found.fetchNextPage()}
          >
            More games
          </Button>
        )}
      </Stack>
    </Paper>
  );
}
