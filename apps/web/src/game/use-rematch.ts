import { usePlayer } from '../session/player';
import { useWatch } from '../session/use-watch';
import { seatsOf } from './seating';

/** An ended game's rematch, for one of its players, kept current. */
export function useRematch(id: string) {
  const me = usePlayer();
  const { data, isPending } = useWatch(['rematch', id, me?.id], ({ games }, options) =>
    games.watchRematch(id, options),
  );
  const { state: rematch = null, refusal = null } = data ?? {};
  return {
    rematch,
    refusal,
    isLoading: isPending,
    hasAccepted: rematch !== null && seatsOf(rematch, me?.id).length > 0,
  };
}
