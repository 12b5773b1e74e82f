import type { GameSummary, QueryOf } from '@outflank/client';
import { useLister } from '../../session/use-lister';
import { useWatchedPages } from '../../session/use-watched-pages';

export type Filter = QueryOf<'listGames'>;
export type GamesQuery = ReturnType<typeof useGames>;

/** The games of a list that have been asked for so far, kept current. */
export function useGames(filter: Filter) {
  const { token, key } = useLister();
  const query = useWatchedPages(['games', key, filter], {
    read: ({ games }, page) => games.page({ ...filter, ...page }),
    watch: (limit) => (client, options) => client.games.watch({ ...filter, limit }, options),
    firstRows: filter.limit,
    token,
  });
  return { ...query, games: query.pages?.flatMap(({ games }) => games as GameSummary[]) };
}
