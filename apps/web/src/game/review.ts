import type { GameState, Schemas } from '@outflank/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { asAnyone } from '../session/player';

/** By the discs that a move lost, the worst first. */
const MISTAKES = [
  { from: 14, name: 'blunder', mark: '??' },
  { from: 6, name: 'mistake', mark: '?' },
] as const;

export const mistakeOf = (reviewed: Schemas['ReviewedPlyDto'] | undefined) =>
  MISTAKES.find(({ from }) => (reviewed?.discsLost ?? 0) >= from);

/** It takes the server a few seconds, so it is asked for only once it is wanted. */
export function useReview({ id, status }: GameState, isWanted: boolean): UseQueryResult<Schemas['ReviewDto']> {
  return useQuery({
    queryKey: ['review', id],
    queryFn: () => asAnyone((client) => client.bots.review(id)),
    enabled: isWanted && status === 'ended',
    staleTime: Infinity,
  });
}
