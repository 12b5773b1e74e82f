import type { GameState, Schemas } from '@outflank/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { asAnyone } from '../session/player';

/** It takes the server a few seconds, so it is asked for only once it is wanted. */
export function useReview({ id, status }: GameState, isWanted: boolean): UseQueryResult<Schemas['ReviewDto']> {
  return useQuery({
    queryKey: ['review', id],
    queryFn: () => asAnyone((client) => client.bots.review(id)),
    enabled: isWanted && status === 'ended',
    staleTime: Infinity,
  });
}
