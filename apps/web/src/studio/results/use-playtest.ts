import type { Schemas } from '@outflank/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useStaff } from '../../session/staff';
import { notifyFailure } from '../../shell/states';
import type { Definition } from '../draft/definition';

/** The form's raw values. An empty one gets the server's default. */
interface PlaytestFields {
  readonly games: number | string;
  readonly bot: string;
  readonly seed: number | string;
}

const POLL_MS = 500;

/** It lives above the tabs, so that a playtest goes on while another is open. */
export function usePlaytest() {
  const { client } = useStaff();
  const [fields, setFields] = useState<PlaytestFields>({ games: 100, bot: '', seed: '' });
  const start = useMutation({
    mutationFn(definition: Definition) {
      const body: Schemas['StartPlaytestDto'] = { definition };
      if (fields.games !== '') body.games = Number(fields.games);
      if (fields.bot !== '') body.bot = fields.bot;
      if (fields.seed !== '') body.seed = Number(fields.seed);
      return client.jobs.startPlaytest(body);
    },
  });
  const id = start.data?.id ?? '';
  const job = useQuery({
    queryKey: ['job', id],
    queryFn: () => client.jobs.get(id),
    enabled: id !== '',
    refetchInterval: ({ state }) => ((state.data?.status ?? 'running') === 'running' ? POLL_MS : false),
    staleTime: Infinity,
  });
  const cancel = useMutation({
    mutationFn: () => client.jobs.cancel(id),
    onSuccess: () => job.refetch(),
    onError: notifyFailure,
  });
  const isRunning = id !== '' && (job.data?.status ?? 'running') === 'running';
  return { fields, setFields, start, cancel, job: job.data, error: start.error ?? job.error, isRunning };
}
