import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { capitalised, describeOutcome, describeSeats, type Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { BoardCells } from '@outflank/picture';
import { useStaff } from '../../session/staff';
import { ShowMore } from '../../shell/show-more';
import { ErrorAlert } from '../../shell/states';
import { GameLink } from '../game-link';
import { describeOrientation } from './orientation';

interface Props {
  readonly where: { moves: string; variant: string[] | undefined; opening: 'xot' | undefined };
  /** The position that `where` names. */
  readonly board: BoardCells;
}

export function FoundGames({ where, board }: Props) {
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
        <Text size="xs" c="dimmed">
          Each opens as it was played, which may be turned or mirrored from the board here.
        </Text>
        {games.map((game) => (
          <FoundGame key={game.id} game={game} board={board} />
        ))}
        {found.isFetchNextPageError && <ErrorAlert error={found.error} />}
        <ShowMore query={found} size="xs">
          More games
        </ShowMore>
      </Stack>
    </Paper>
  );
}

function describeResult(outcome: 'win' | 'draw', seats: Schemas['FoundGameDto']['seats']): string {
  const places = Object.fromEntries(Object.entries(seats).map(([seat, { place }]) => [seat, place ?? 0]));
  const first = Object.keys(places).filter((seat) => places[seat] === 1);
  return outcome === 'win' ? `${describeSeats(first)} won` : describeOutcome({ outcome, winners: [], places });
}

function FoundGame({ game, board }: { game: Schemas['FoundGameDto']; board: BoardCells }) {
  const { client } = useStaff();
  const { id, ply, seats, outcome, status, year, counted, opening, voided } = game;
  const { data: played } = useQuery({
    queryKey: ['board', id, ply],
    queryFn: () => client.games.board(id, { ply }),
    staleTime: Infinity,
  });
  const orientation = played && describeOrientation(board, played);
  const result =
    outcome === 'win' || outcome === 'draw' ? describeResult(outcome, seats) : capitalised(outcome ?? status);
  const standing = opening && !voided ? 'XOT' : !counted && 'not counted';
  return (
    <Group justify="space-between" gap="xs" style={{ rowGap: 0 }}>
      <GameLink id={id} ply={ply}>
        {Object.keys(seats)
          .sort()
          .map((seat) => isolated(seats[seat]?.name ?? seats[seat]?.bot ?? 'Anonymous'))
          .join(' – ')}
      </GameLink>
      <Text size="xs" c="dimmed" ml="auto">
        {[orientation && `Opens ${orientation}`, result, year, standing].filter(Boolean).join(' · ')}
      </Text>
    </Group>
  );
}
