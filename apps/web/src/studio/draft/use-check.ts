import type { Schemas } from '@outflank/client';
import { useDebouncedValue } from '@mantine/hooks';
import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useVariants } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { examplesOf, type Example } from '../examples/examples';
import { isSame, rulesOf, type Definition, type Finding } from './definition';
import { knownParents, revisionsOf, type ParentRevisions } from './parents';
import { useExampleCheck } from './use-example-check';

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
  /** The latest rules that could be played. They are known sooner than `playable` is. */
  readonly resolved: Schemas['ResolvedRulesDto'] | undefined;
  /** Whether the definition, as last checked, cannot be played. */
  readonly isBroken: boolean;
  readonly examples: readonly Example[];
  /** The variants that the definition extends, as the page knows them. */
  readonly parents: readonly Schemas['VariantSummaryDto'][];
  /** Checks the definition as it now stands without a pause, unless that has been done. */
  readonly run: () => Promise<Checked['report']>;
  readonly error: Error | null;
  readonly retry: () => void;
}

const PAUSE_MS = 400;

function stillApplies({ path }: Finding, checked: Definition, now: Definition): boolean {
  if (path.startsWith('extends.')) return isSame(checked.extends, now.extends);
  const key = Object.keys(rulesOf(checked)).find((each) => `${path}.`.startsWith(`rules.${each}.`));
  return key === undefined ? isSame(checked[path], now[path]) : isSame(rulesOf(checked)[key], rulesOf(now)[key]);
}

/** A check plays games, and the server runs one at a time. So the next is sent only once the last has answered. */
export function useCheck(definition: Definition | null): Check {
  const { client } = useStaff();
  const queries = useQueryClient();
  const variants = useVariants().data?.variants;
  const parents = useMemo(() => knownParents(definition, variants), [definition, variants]);
  // A new revision of a parent calls for a new check, as an edit does.
  const written = useMemo(() => JSON.stringify([definition, revisionsOf(parents)]), [definition, parents]);
  const [settled] = useDebouncedValue(written, PAUSE_MS);
  const [asked, setAsked] = useState(settled);
  const checkOf = (question: string) =>
    queryOptions({
      queryKey: ['check', question],
      async queryFn(): Promise<Checked> {
        const [sent, known] = JSON.parse(question) as [Definition, ParentRevisions];
        const report = await client.variants.check(sent);
        if (Object.entries(report.parentRevisions ?? {}).some(([name, revision]) => revision > (known[name] ?? 0)))
          void queries.invalidateQueries({ queryKey: ['variants'] });
        return { definition: sent, report };
      },
      staleTime: Infinity,
      gcTime: 0,
    });
  const { data, isFetching, error, refetch } = useQuery({ ...checkOf(asked), enabled: !asked.startsWith('[null') });
  const [last, setLast] = useState<Checked>();
  const [playable, setPlayable] = useState<Checked>();
  if (data && data !== last) {
    setLast(data);
    if (data.report.operations) setPlayable(data);
  }
  if (!isFetching && asked !== settled) setAsked(settled);

  const report = asked === written ? data?.report : undefined;
  const { current, latest, resolved, ...quick } = useExampleCheck(written);
  const findings = useMemo(() => {
    const keep = (all: readonly Finding[] = []): Finding[] =>
      all.filter((finding) => last && definition && stillApplies(finding, last.definition, definition));
    const failing = current?.examples.flatMap(({ status, findings: own }) => (status === 'fails' ? own : [])) ?? [];
    const early = report ? [] : [...(current?.problems ?? []), ...failing];
    return { problems: early.length > 0 ? early : keep(last?.report.problems), warnings: keep(last?.report.warnings) };
  }, [last, definition, current, report]);
  const examples = useMemo(() => examplesOf(definition ?? {}, latest?.examples ?? []), [definition, latest]);
  const isBroken = definition === null || (latest !== undefined && !latest.resolved);
  const run = async () => (await queries.query(checkOf(written))).report;
  const retry = (): void => (error ? void refetch() : quick.retry());
  return {
    ...findings,
    report,
    playable,
    resolved,
    isBroken,
    examples,
    parents,
    run,
    error: error ?? quick.error,
    retry,
  };
}
