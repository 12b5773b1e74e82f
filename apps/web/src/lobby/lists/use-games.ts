import type { GameSummary, QueryOf } from '@outflank/client';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useLister } from '../../session/use-lister';

export type Filter = QueryOf<'listGames'>;
export type GamesQuery = ReturnType<typeof useGames>;

const FAST_POLL_MS = 3000;
const SLOW_POLL_MS = 15_000;
const FIRST_PAGE = 8;
/** Each poll asks for every page again, so a long list has to be few pages. */
const LATER_PAGES = 100;

/** The pages of a list that have been asked for so far, kept fresh. */
export function useGames(filter: Filter) {
  const { client, key } = useLister();
  const changesSeldom = filter.status === 'ended' || filter.search !== undefined;
  const query = useInfiniteQuery({
    queryKey: ['games', key, filter],
    queryFn: ({ pageParam }) =>
      client.games.page(
        pageParam ? { ...filter, limit: LATER_PAGES, after: pageParam } : { limit: FIRST_PAGE, ...filter },
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: changesSeldom ? SLOW_POLL_MS : FAST_POLL_MS,
    // Renders again at each poll, so that the games' ages stay current.
    notifyOnChangeProps: 'all',
  });
  return { ...query, games: query.data?.pages.flatMap(({ games }) => games as GameSummary[]) };
}
