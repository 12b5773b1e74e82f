import type { Schemas } from '@outflank/client';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useStaff } from '../../session/staff';
import type { Definition } from './definition';

type Answer = Schemas['ExampleCheckDto'];

export interface ExampleCheck {
  /** Of the definition as it now stands. Undefined until that has been checked. */
  readonly current: Answer | undefined;
  /** The latest answer, which stays while the next is awaited. */
  readonly latest: Answer | undefined;
  /** The latest rules that could be played. */
  readonly resolved: Answer['resolved'];
  readonly error: Error | null;
  readonly retry: () => void;
}

const PAUSE_MS = 150;

/** The quick part of a check. `question` is JSON of a list that begins with the definition, or with null. */
export function useExampleCheck(question: string): ExampleCheck {
  const { client } = useStaff();
  const [asked] = useDebouncedValue(question, PAUSE_MS);
  const { data, error, refetch } = useQuery({
    queryKey: ['example-check', asked],
    queryFn: ({ signal }) => client.with({ signal }).trials.checkExamples((JSON.parse(asked) as [Definition])[0]),
    enabled: !asked.startsWith('[null'),
    staleTime: Infinity,
    gcTime: 0,
  });
  const [kept, keep] = useState<Pick<ExampleCheck, 'latest' | 'resolved'>>({ latest: undefined, resolved: undefined });
  if (data && data !== kept.latest) keep({ latest: data, resolved: data.resolved ?? kept.resolved });
  return { ...kept, current: asked === question ? data : undefined, error, retry: () => void refetch() };
}
