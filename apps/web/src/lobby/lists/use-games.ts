import type { GameSummary, QueryOf } from '@outflank/client';
import { useInfiniteQuery } from '@tanstack/react-query';
import { server } from '../../session/server';

export type Filter = QueryOf<'listGames'>;
export type GamesQuery = ReturnType<typeof useGames>;

const FAST_POLL_MS = 3000;
const SLOW_POLL_MS = 15_000;

/** The pages of a list that have been asked for so far, kept fresh. */
export function useGames(filter: Filter) {
  const changesSeldom = filter.status === 'ended' || filter.search !== undefined;
  const query = useInfiniteQuery({
    queryKey: ['games', filter],
    queryFn: ({ pageParam }) => server.games.page({ limit: 8, ...filter, after: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: changesSeldom ? SLOW_POLL_MS : FAST_POLL_MS,
    // Renders again at each poll, so that the games' ages stay current.
    notifyOnChangeProps: 'all',
  });
  return { ...query, games: query.data?.pages.flatMap(({ games }) => games as GameSummary[]) };
}
