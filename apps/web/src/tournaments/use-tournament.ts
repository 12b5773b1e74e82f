import { OutflankError, type Tournament } from '@outflank/client';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { closeDeadConnections } from '../session/dead-connections';
import { server } from '../session/server';
import { isFinal } from './rounds';

const POLL_MS = 2000;
/** Only a correction changes a finished tournament. */
const FINAL_POLL_MS = 15_000;

// It gives up soon, so that the page can say that it is out of date. The next poll tries again.
const impatient = server.with({ timeoutMs: 5000, retry: { forMs: 2000 } });

const keyOf = (id: string) => ['tournament', id];

export const isMissing = (error: unknown): boolean => error instanceof OutflankError && error.status === 404;

async function read(id: string): Promise<Tournament> {
  try {
    return await impatient.tournaments.get(id);
  } catch (error) {
    if (error instanceof OutflankError && error.code === 'unreachable') closeDeadConnections();
    throw error;
  }
}

/** Polls, since a browser's few streams are needed for games. A hidden tab polls too, to hear of a new round. */
export function useTournament(id: string, { isLive = true } = {}) {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: () => read(id),
    refetchInterval: ({ state: { data, error } }) =>
      isLive && !isMissing(error) && (data && isFinal(data) ? FINAL_POLL_MS : POLL_MS),
    refetchIntervalInBackground: true,
  });
}

/** Shows a command's answer at once. A poll that was sent before it must not undo it. */
export function useShowAnswer(): (answer: Tournament) => Promise<void> {
  const queries = useQueryClient();
  return async (answer) => {
    await queries.cancelQueries({ queryKey: keyOf(answer.id) });
    queries.setQueryData(keyOf(answer.id), answer);
    // Whoever has just entered is taken to their games only once it is in their list.
    void queries.invalidateQueries({ queryKey: ['tournaments'] });
  };
}
