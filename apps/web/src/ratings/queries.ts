import { skipToken, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useVariants } from '../session/catalogue';
import { server } from '../session/server';

/** A leaderboard may be left open on a projector. */
const KEPT_FRESH = { refetchInterval: 15_000 };

export const useLeaderboard = (variant: string, limit: number) =>
  useInfiniteQuery({
    queryKey: ['ratings', 'leaderboard', variant, limit],
    queryFn: ({ pageParam }) => server.ratings.leaderboard(variant, { limit, ...(pageParam && { after: pageParam }) }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    ...KEPT_FRESH,
  });

export const useRatedVariants = () =>
  useQuery({ queryKey: ['ratings', 'variants'], queryFn: () => server.ratings.variants() });

export const usePlayerRatings = (id: string | undefined) =>
  useQuery({
    queryKey: ['ratings', 'player', id],
    queryFn: id === undefined ? skipToken : () => server.ratings.ofPlayer(id),
    ...KEPT_FRESH,
  });

/** Gives a variant's title from its name. */
export function useVariantTitles(): (name: string) => string {
  const variants = useVariants().data?.variants;
  return (name) => variants?.find((variant) => variant.name === name)?.title ?? name;
}
