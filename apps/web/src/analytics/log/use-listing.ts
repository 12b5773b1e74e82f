import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { closeDeadConnections } from '../../session/dead-connections';
import { retryFor } from '../../session/server';
import { useStaff } from '../../session/staff';
import { notifyFailure } from '../../shell/states';
import { NEWEST, readBack, withNewer, withOlder, type Listing } from './listing';

const POLL_MS = 1000;
const OVERDUE_MS = 3500;

/** Whether a look has been waiting for its answer too long. */
function useOverdue(isWaiting: boolean): boolean {
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(() => {
      setOverdue(true);
      closeDeadConnections();
    }, OVERDUE_MS);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [isWaiting]);
  return isOverdue;
}

/** The events of a type below `before`, or else the newest, which are followed until paused. */
export function useListing(type: string | null, before: number | null) {
  const { client } = useStaff();
  const queries = useQueryClient();
  const [isPaused, setPaused] = useState(false);
  const isLive = before === null && !isPaused;
  const queryKey = ['log', type, before];
  const query = useQuery({
    queryKey,
    queryFn({ signal }) {
      // A look waits out any outage, and then goes on from where the list stands.
      const patient = client.with({ signal, retry: { ...retryFor(false), forMs: Infinity } });
      const known = queries.getQueryData<Listing>(queryKey);
      return known ? withNewer(patient, type, known) : readBack(patient, type, before ?? NEWEST);
    },
    refetchInterval: isLive && POLL_MS,
    staleTime: isLive ? 0 : Infinity,
    gcTime: 0,
    // Rows keep their events as they move down the list, and so are not drawn again.
    structuralSharing: false,
  });

  async function pause(): Promise<void> {
    setPaused(true);
    if (query.data) await queries.cancelQueries({ queryKey });
  }

  const older = useMutation({
    async mutationFn(known: Listing) {
      // A live list would soon let go of the older events again.
      if (isLive) await pause();
      queries.setQueryData(queryKey, await withOlder(client, type, known));
    },
    onError: notifyFailure,
  });
  const isOverdue = useOverdue(query.isFetching);
  return { query, older, isLive, isOverdue, pause, resume: () => setPaused(false) };
}
