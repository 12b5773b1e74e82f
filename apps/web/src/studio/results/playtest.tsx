import { Button, Group, NativeSelect, NumberInput, Progress, Stack, Text } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { useBots } from '../../session/catalogue';
import { Empty, Failure, Loading } from '../../shell/states';
import { counted, inDigits } from '../../shell/words';
import { isSame, type Definition } from '../draft/definition';
import type { Line } from './trial';
import type { usePlaytest } from './use-playtest';

const PlaytestResult = lazy(async () => ({ default: (await import('./playtest-result')).PlaytestResult }));

interface Props {
  readonly playtest: ReturnType<typeof usePlaytest>;
  readonly definition: Definition;
  readonly isSound: boolean;
  readonly gameType: string;
  readonly onShow: (line: Line) => void;
}

const WHOLE = { allowDecimal: false, allowNegative: false, hideControls: true, flex: '1 1 4rem' };

export function Playtest({ playtest, definition, isSound, gameType, onShow }: Props) {
  const { wishes, setWishes, start, cancel, job, error, isRunning } = playtest;
  const bots = useBots().data?.bots.filter(({ gameTypes }) => gameTypes.includes(gameType)) ?? [];
  const tested = start.variables ?? definition;
  const { done = 0, total = 0 } = job?.progress ?? {};
  return (
    <Stack gap="md">
      <Group
        component="form"
        gap="xs"
        align="flex-end"
        onSubmit={(event) => {
          event.preventDefault();
          if (isSound && !isRunning) start.mutate(definition);
        }}
      >
        <NumberInput
          {...WHOLE}
          label="Games"
          min={1}
          max={100_000}
          value={wishes.games}
          onChange={(games) => setWishes({ ...wishes, games })}
        />
        <NativeSelect
          label="Bot"
          flex="1 1 6rem"
          data={[{ value: '', label: 'Default' }, ...bots.map(({ id }) => id)]}
          value={wishes.bot}
          onChange={({ target }) => setWishes({ ...wishes, bot: target.value })}
        />
        <NumberInput
          {...WHOLE}
          label="Seed"
          placeholder="Any"
          value={wishes.seed}
          onChange={(seed) => setWishes({ ...wishes, seed })}
        />
        {isRunning ? (
          <Button key="cancel" variant="default" loading={cancel.isPending} onClick={() => cancel.mutate()}>
            Cancel
          </Button>
        ) : (
          <Button key="run" type="submit" variant="default" disabled={!isSound} loading={start.isPending}>
            Run
          </Button>
        )}
      </Group>
      {error && <Failure error={error} />}
      {start.isIdle && (
        <Empty title="Is it fair?">A bot plays every seat for many games. None of them is stored.</Empty>
      )}
      {isRunning && (
        <div>
          <Progress value={total && (100 * done) / total} aria-label="Games played" animated />
          <Text size="sm" c="dimmed" mt={6}>
            {!job || job.waiting ? 'Waiting to start' : `${inDigits(done)} of ${counted(total, 'game')}`}
          </Text>
        </div>
      )}
      {job?.status === 'cancelled' && <Empty title="The playtest was cancelled" />}
      {job?.error && <Failure title="The playtest failed" error={job.error.detail} />}
      {job?.result && 'verdict' in job.result && (
        <Suspense fallback={<Loading />}>
          {!isSame(tested, definition) && (
            <Text size="sm" fw={600}>
              The rules have changed since this playtest.
            </Text>
          )}
          <PlaytestResult
            result={job.result}
            onShow={({ moves, seed }) => onShow({ definition: tested, moves, seed, ply: moves.length })}
          />
        </Suspense>
      )}
    </Stack>
  );
}
