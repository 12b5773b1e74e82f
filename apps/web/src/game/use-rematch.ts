import { useQuery } from '@tanstack/react-query';
import { usePlayer } from '../session/player';
import { server } from '../session/server';
import { seatsOf } from './seating';

const POLL_MS = 2000;

/** An ended game's rematch, for one of its players. It is kept fresh until it has started or cannot be. */
export function useRematch(id: string) {
  const me = usePlayer();
  const { data, isLoading } = useQuery({
    queryKey: ['rematch', id, me?.id],
    queryFn: () => server.with({ token: me?.token }).games.getRematch(id),
    refetchInterval: ({ state: { data } }) => !data?.refusal && !data?.state?.position && POLL_MS,
    gcTime: 0,
  });
  const { state: rematch = null, refusal = null } = data ?? {};
  return { rematch, refusal, isLoading, hasAccepted: rematch !== null && seatsOf(rematch, me?.id).length > 0 };
}
