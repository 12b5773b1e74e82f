import { Button, Group, NativeSelect, NumberInput, Progress, Stack, Text } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { SINGLE_PRESS } from '../../shell/single-press';
import { Empty, ErrorAlert, Loading } from '../../shell/states';
import { pluralize, formatCount } from '../../shell/words';
import { isSame } from '../draft/definition';
import type { ShownGame } from '../trial/trial-game';
import type { TrialRules } from './trial-rules';
import type { usePlaytest } from './use-playtest';

const PlaytestResult = lazy(async () => ({ default: (await import('./playtest-result')).PlaytestResult }));

interface Props {
  readonly playtest: ReturnType<typeof usePlaytest>;
  readonly rules: TrialRules;
  readonly isValid: boolean;
  readonly onShow: (game: ShownGame) => void;
}

const WHOLE = { allowDecimal: false, allowNegative: false, hideControls: true, flex: '1 1 4rem' };

export function Playtest({ playtest, rules, isValid, onShow }: Props) {
  const { bots, fields, setFields, start, cancel, tested, job, error, isStarting, isRunning } = playtest;
  const isCurrent = isSame(tested, rules.definition);
  const { done = 0, total = 0 } = job?.progress ?? {};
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
        <NumberInput
          {...WHOLE}
          label="Games"
          min={1}
          max={100_000}
          value={fields.games}
          onChange={(games) => setFields({ ...fields, games })}
        />
        <NativeSelect
          label="Bot"
          flex="1 1 6rem"
          data={[{ value: '', label: 'Default' }, ...bots]}
          value={fields.bot}
          onChange={({ target }) => setFields({ ...fields, bot: target.value })}
        />
        <NumberInput
          {...WHOLE}
          label="Seed"
          placeholder="Any"
          value={fields.seed}
          onChange={(seed) => setFields({ ...fields, seed })}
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
        <Empty title="Is it fair?">A bot plays every seat for many games. None of them is stored.</Empty>
      )}
      {isRunning && (
        <div>
          <Progress value={total && (100 * done) / total} aria-label="Games played" animated />
          <Text size="sm" c="dimmed" mt={6}>
            {!job || job.waiting ? 'Waiting to start' : `${formatCount(done)} of ${pluralize(total, 'game')}`}
          </Text>
        </div>
      )}
      {job?.status === 'cancelled' && <Empty title="The playtest was cancelled" />}
      {job?.error && <ErrorAlert title="The playtest failed" error={job.error.detail} />}
      {tested && job?.result && 'verdict' in job.result && (
        <Suspense fallback={<Loading />}>
          {!isCurrent && (
            <Text size="sm" fw={600}>
              The rules have changed since this playtest.
            </Text>
          )}
          <PlaytestResult
            result={job.result}
            onShow={({ moves, seed }) =>
              onShow({ ...(isCurrent ? rules : { definition: tested }), moves, seed, ply: moves.length })
            }
          />
        </Suspense>
      )}
    </Stack>
  );
}
