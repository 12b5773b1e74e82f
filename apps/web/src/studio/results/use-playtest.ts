import { OutflankError, type Schemas } from '@outflank/client';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useBots } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { notifyFailure } from '../../shell/states';
import type { Definition } from '../draft/definition';
import { useKept } from '../draft/use-kept';
import { subjectOf, type TrialRules } from './trial-rules';

/** The form's raw values. An empty one gets the server's default. */
interface PlaytestFields {
  readonly games: number | string;
  readonly bot: string;
  readonly seed: number | string;
}

const USUAL: PlaytestFields = { games: 100, bot: '', seed: '' };
const POLL_MS = 500;

/** A job is deleted some days after it ends. */
const isGone = (error: Error | null): boolean => error instanceof OutflankError && error.code === 'not-found';

/** It lives above the tabs, so that a playtest goes on while another is open. */
export function usePlaytest(path: string, gameType: string) {
  const { client } = useStaff();
  const queries = useQueryClient();
  const bots = useBots().data?.bots.flatMap(({ id, gameTypes }) => (gameTypes.includes(gameType) ? id : [])) ?? [];
  const [typed, setFields] = useKept(path, 'playtest-fields', USUAL);
  // A bot that was chosen for another game type is not in the list, so it is not sent either.
  const fields = bots.includes(typed.bot) ? typed : { ...typed, bot: '' };
  const [started, setStarted] = useKept<{ id: string; definition: Definition } | null>(path, 'playtest', null);
  const mutationKey = ['playtest', path];
  const starting = useMutation({
    mutationKey,
    async mutationFn(rules: TrialRules) {
      const body: Schemas['StartPlaytestDto'] = subjectOf(rules);
      if (fields.games !== '') body.games = Number(fields.games);
      if (fields.bot !== '') body.bot = fields.bot;
      if (fields.seed !== '') body.seed = Number(fields.seed);
      setStarted({ id: (await client.jobs.startPlaytest(body)).id, definition: rules.definition });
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
  function start(rules: TrialRules): void {
    if (!isRunning && queries.isMutating({ mutationKey }) === 0) starting.mutate(rules);
  }
  return {
    bots,
    fields,
    setFields,
    start,
    cancel,
    tested: started?.definition,
    job: job.data,
    error: starting.error ?? job.error,
    isStarting: starting.isPending,
    isRunning,
  };
}
