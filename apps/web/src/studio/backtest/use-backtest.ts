import type { Schemas } from '@outflank/client';
import { useVariants } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import type { Inheritance } from '../draft/use-inheritance';
import { useKept } from '../draft/use-kept';
import { subjectOf, type TrialRules } from '../results/trial-rules';
import { useJob } from '../results/use-job';

/** The form's raw values. An empty one gets the default. */
interface BacktestFields {
  readonly on: string;
  readonly sample: number | string;
  readonly seed: number | string;
}

const USUAL: BacktestFields = { on: '', sample: '', seed: '' };

/** It lives above the tabs, so that a backtest goes on while another is open. `edited` is a published variant's name. */
export function useBacktest(path: string, { gameType, parents }: Inheritance, edited: string | undefined) {
  const { client } = useStaff();
  const variants = useVariants().data?.variants.flatMap((each) => (each.gameType === gameType ? each.name : [])) ?? [];
  const [typed, setFields] = useKept(path, 'backtest-fields', USUAL);
  const on = [typed.on, edited, parents[0]?.name].find((name) => name && variants.includes(name)) ?? variants[0] ?? '';
  const job = useJob(path, 'backtest', (request: TrialRules & { readonly on?: string }) => {
    const body: Schemas['StartBacktestDto'] = { ...subjectOf(request), on: request.on ?? on };
    if (typed.sample !== '') body.sample = Number(typed.sample);
    if (typed.seed !== '') body.seed = Number(typed.seed);
    return client.jobs.startBacktest(body);
  });
  const change = (changed: Partial<BacktestFields>): void => setFields({ ...typed, ...changed });
  return { variants, fields: { ...typed, on }, change, ...job };
}
