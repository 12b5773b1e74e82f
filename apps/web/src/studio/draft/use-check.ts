import type { Schemas } from '@outflank/client';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useStaff } from '../../session/staff';
import { isSame, rulesOf, type Definition, type Finding } from './definition';

interface Checked {
  readonly definition: Definition;
  readonly report: Schemas['CheckReportDto'];
}

export interface Check {
  /** Of the definition as it now stands. Undefined until that has been checked. */
  readonly report: Checked['report'] | undefined;
  /** These stay while the next check runs, unless the part that they concern has been edited. */
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** The latest definition whose rules composed, and which can therefore be played. */
  readonly playable: Checked | undefined;
  readonly error: Error | null;
  readonly retry: () => void;
}

const PAUSE_MS = 400;

function stillApplies({ path }: Finding, checked: Definition, now: Definition): boolean {
  const key = Object.keys(rulesOf(checked)).find((each) => `${path}.`.startsWith(`rules.${each}.`));
  return key === undefined ? isSame(checked[path], now[path]) : isSame(rulesOf(checked)[key], rulesOf(now)[key]);
}

/** A check plays games, and the server runs one at a time. So the next is sent only once the last has answered. */
export function useCheck(definition: Definition | null): Check {
  const { client } = useStaff();
  const written = useMemo(() => JSON.stringify(definition), [definition]);
  const [settled] = useDebouncedValue(written, PAUSE_MS);
  const [asked, setAsked] = useState(settled);
  const { data, isFetching, error, refetch } = useQuery({
    queryKey: ['check', asked],
    enabled: asked !== 'null',
    queryFn: async (): Promise<Checked> => {
      const sent = JSON.parse(asked) as Definition;
      return { definition: sent, report: await client.variants.check(sent) };
    },
    staleTime: Infinity,
    gcTime: 0,
  });
  const [last, setLast] = useState<Checked>();
  const [playable, setPlayable] = useState<Checked>();
  if (data && data !== last) {
    setLast(data);
    if (data.report.operations) setPlayable(data);
  }
  if (!isFetching && asked !== settled) setAsked(settled);

  const findings = useMemo(() => {
    const keep = (all: readonly Finding[] = []): Finding[] =>
      all.filter((finding) => last && definition && stillApplies(finding, last.definition, definition));
    return { problems: keep(last?.report.problems), warnings: keep(last?.report.warnings) };
  }, [last, definition]);
  const report = asked === written ? data?.report : undefined;
  return { ...findings, report, playable, error, retry: () => void refetch() };
}
