import { Code, NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { Empty, Loading } from '../../shell/states';
import { isSame } from '../draft/definition';
import type { ShownGame } from '../trial/trial-game';
import { JobForm, WHOLE } from '../results/job-form';
import type { TrialRules } from '../results/trial-rules';
import { OtherVariants } from './other-variants';
import type { useBacktest } from './use-backtest';

const BacktestResult = lazy(async () => ({ default: (await import('./backtest-result')).BacktestResult }));

interface Props {
  readonly backtest: ReturnType<typeof useBacktest>;
  readonly rules: TrialRules;
  readonly isValid: boolean;
  readonly onShow: (game: ShownGame) => void;
}

export function Backtest({ backtest, rules, isValid, onShow }: Props) {
  const { variants, fields, change, start, tested, job } = backtest;
  const isCurrent = isSame(tested, rules.definition);
  const result = job?.result && 'refusals' in job.result ? job.result : undefined;
  function runOn(on: string): void {
    change({ on });
    if (isValid) start({ ...rules, on });
  }
  return (
    <Stack gap="md">
      <JobForm
        kind="backtest"
        state={backtest}
        onRun={isValid ? () => start(rules) : undefined}
        introduction={
          <Empty title="What would it have changed?">
            Real games are replayed, move by move, under these rules. Nothing is stored.
            <OtherVariants on={fields.on} variants={variants} isEmpty={false} onPick={runOn} />
          </Empty>
        }
      >
        <NativeSelect
          label="Games of"
          flex={{ base: '1 1 100%', xs: '3 1 6rem' }}
          data={variants}
          value={fields.on}
          onChange={({ target }) => change({ on: target.value })}
        />
        <NumberInput
          {...WHOLE}
          label="Sample"
          placeholder="All"
          min={1}
          value={fields.sample}
          onChange={(sample) => change({ sample })}
        />
        <NumberInput
          {...WHOLE}
          label="Seed"
          placeholder="Any"
          value={fields.seed}
          onChange={(seed) => change({ seed })}
        />
      </JobForm>
      {result?.games === 0 && (
        <Empty title={`${result.on.name} has no games to replay`}>
          A game counts if it was won or drawn, with no bot and no rules of its own. <Code>outflank import</Code> brings
          in more.
          <OtherVariants on={result.on.name} variants={variants} isEmpty onPick={runOn} />
        </Empty>
      )}
      {tested && result && result.games > 0 && (
        <Suspense fallback={<Loading />}>
          {!isCurrent && (
            <Text size="sm" fw={600}>
              The rules have changed since this backtest.
            </Text>
          )}
          <BacktestResult
            result={result}
            onShow={(game) => onShow({ ...(isCurrent ? rules : { definition: tested }), ...game })}
          />
        </Suspense>
      )}
    </Stack>
  );
}
