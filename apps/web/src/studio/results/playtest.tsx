import { NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { Empty, Loading } from '../../shell/states';
import { isSame } from '../draft/definition';
import type { ShownGame } from '../trial/trial-game';
import { JobForm, WHOLE } from './job-form';
import type { TrialRules } from './trial-rules';
import type { usePlaytest } from './use-playtest';

const PlaytestResult = lazy(async () => ({ default: (await import('./playtest-result')).PlaytestResult }));

interface Props {
  readonly playtest: ReturnType<typeof usePlaytest>;
  readonly rules: TrialRules;
  readonly isValid: boolean;
  readonly onShow: (game: ShownGame) => void;
}

export function Playtest({ playtest, rules, isValid, onShow }: Props) {
  const { bots, fields, setFields, start, tested, job } = playtest;
  const isCurrent = isSame(tested, rules.definition);
  return (
    <Stack gap="md">
      <JobForm
        kind="playtest"
        state={playtest}
        onRun={isValid ? () => start(rules) : undefined}
        introduction={<Empty title="Is it fair?">A bot plays every seat for many games. None of them is stored.</Empty>}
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
      </JobForm>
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
