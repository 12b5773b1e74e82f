import { OutflankError } from '@outflank/client';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useStaff } from '../../session/staff';
import { notifyFailure } from '../../shell/states';
import type { Definition } from '../draft/definition';
import { useKept } from '../draft/use-kept';
import type { TrialRules } from './trial-rules';

const POLL_MS = 500;

/** A job is deleted some days after it ends. */
const isGone = (error: Error | null): boolean => error instanceof OutflankError && error.code === 'not-found';

/** An editor's latest job of a kind, and the rules that it tests. Both outlast a reload. */
export function useJob<Request extends TrialRules = TrialRules>(
  path: string,
  kind: 'playtest' | 'backtest',
  send: (rules: Request) => Promise<{ id: string }>,
) {
  const { client } = useStaff();
  const queries = useQueryClient();
  const [started, setStarted] = useKept<{ id: string; definition: Definition } | null>(path, kind, null);
  const mutationKey = [kind, path];
  const starting = useMutation({
    mutationKey,
    async mutationFn(rules: Request) {
      setStarted({ id: (await send(rules)).id, definition: rules.definition });
    },
  });
  const id = started?.id ?? '';
  const job = useQuery({
    queryKey: ['job', id],
    queryFn: () => client.jobs.get(id),
    enabled: id !== '',
    refetchInterval: ({ state }) => (state.data?.status ?? 'running') === 'running' && !isGone(state.error) && POLL_MS,
    staleTime: Infinity,
  });
  const cancel = useMutation({
    mutationFn: () => client.jobs.cancel(id),
    onSuccess: () => job.refetch(),
    onError: notifyFailure,
  });
  const isRunning = id !== '' && (job.data?.status ?? 'running') === 'running' && !isGone(job.error);
  function start(rules: Request): void {
    if (!isRunning && queries.isMutating({ mutationKey }) === 0) starting.mutate(rules);
  }
  return {
    start,
    cancel,
    tested: started?.definition,
    job: job.data,
    error: starting.error ?? job.error,
    isStarting: starting.isPending,
    isRunning,
  };
}
