import { OutflankError, type Tournament } from '@outflank/client';
import { useQueryClient } from '@tanstack/react-query';
import { showWatched, useWatch, useWatched } from '../session/use-watch';

const keyOf = (id: string) => ['tournament', id];

export const isMissing = (error: unknown): boolean => error instanceof OutflankError && error.status === 404;

/** A hidden tab watches too, to hear of a new round. If it is not live, it is watched only until it is known. */
export function useTournament(id: string, { isLive = true } = {}) {
  const isKnown = useWatched(keyOf(id)).data !== undefined;
  return useWatch(keyOf(id), ({ tournaments }, options) => tournaments.watch(id, options), {
    isLive: isLive || !isKnown,
  });
}

export function useShowAnswer(): (answer: Tournament) => void {
  const queries = useQueryClient();
  return (answer) => showWatched(queries, keyOf(answer.id), answer);
}
