import { Button, Group, NativeSelect, NumberInput, Progress, Stack, Text } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { SINGLE_PRESS } from '../../shell/single-press';
import { Empty, ErrorAlert, Loading } from '../../shell/states';
import { formatCount, pluralize } from '../../shell/words';
import { isSame } from '../draft/definition';
import type { ShownGame } from '../trial/trial-game';
import type { TrialRules } from '../results/trial-rules';
import { NoGames } from './no-games';
import type { useBacktest } from './use-backtest';

const BacktestResult = lazy(async () => ({ default: (await import('./backtest-result')).BacktestResult }));

interface Props {
  readonly backtest: ReturnType<typeof useBacktest>;
  readonly rules: TrialRules;
  readonly isValid: boolean;
  readonly onShow: (game: ShownGame) => void;
}

const WHOLE = { allowDecimal: false, allowNegative: false, hideControls: true, flex: '1 1 3.4rem' };

export function Backtest({ backtest, rules, isValid, onShow }: Props) {
  const { variants, fields, change, start, cancel, tested, job, error, isStarting, isRunning } = backtest;
  const isCurrent = isSame(tested, rules.definition);
  const { done = 0, total = 0 } = job?.progress ?? {};
  const result = job?.result && 'refusals' in job.result ? job.result : undefined;
  const counting = total === 0 ? 'Finding the games' : `${formatCount(done)} of ${pluralize(total, 'game')}`;
  function runOn(on: string): void {
    change({ on });
    if (isValid) start({ ...rules, on });
  }
  return (
    <Stack gap="md">
      <Group
        component="form"
        gap="xs"
        align="flex-end"
        onSubmit={(event) => {
          event.preventDefault();
          if (isValid) start(rules);
        }}
      >
        <NativeSelect
          label="Games of"
          flex="3 1 6rem"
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
        {isRunning ? (
          <Button
            key="cancel"
            {...SINGLE_PRESS}
            variant="default"
            loading={cancel.isPending}
            onClick={() => cancel.mutate()}
          >
            Cancel
          </Button>
        ) : (
          <Button key="run" {...SINGLE_PRESS} type="submit" variant="default" disabled={!isValid} loading={isStarting}>
            Run
          </Button>
        )}
      </Group>
      {error && <ErrorAlert error={error} />}
      {!tested && !isStarting && !error && (
        <Empty title="What would it have changed?">
          Real games are replayed, move by move, under these rules. Nothing is stored.
        </Empty>
      )}
      {isRunning && (
        <div>
          <Progress value={total && (100 * done) / total} aria-label="Games replayed" animated />
          <Text size="sm" c="dimmed" mt={6}>
            {!job || job.waiting ? 'Waiting to start' : counting}
          </Text>
        </div>
      )}
      {job?.status === 'cancelled' && <Empty title="The backtest was cancelled" />}
      {job?.error && <ErrorAlert title="The backtest failed" error={job.error.detail} />}
      {result?.games === 0 && <NoGames on={result.on.name} variants={variants} onPick={runOn} />}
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
