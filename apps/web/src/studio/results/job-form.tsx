import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { SINGLE_PRESS } from '../../shell/single-press';
import { Empty, ErrorAlert } from '../../shell/states';
import { formatCount, pluralize } from '../../shell/words';
import type { useJob } from './use-job';

/** For the form's fields that take a whole number. */
export const WHOLE = { allowDecimal: false, allowNegative: false, hideControls: true, flex: '1 1 3.4rem' };

interface Props {
  readonly kind: 'playtest' | 'backtest';
  readonly state: Omit<ReturnType<typeof useJob>, 'start'>;
  /** Undefined while the rules have a problem. */
  readonly onRun: (() => void) | undefined;
  /** Shown until one has been run. */
  readonly introduction: ReactNode;
  /** The fields. */
  readonly children: ReactNode;
}

/** The form that starts or cancels a job, and how that is going. */
export function JobForm({ kind, state, onRun, introduction, children }: Props) {
  const { cancel, tested, job, error, isStarting, isRunning } = state;
  const { done = 0, total = 0 } = job?.progress ?? {};
  const counting = total === 0 ? 'Finding the games' : `${formatCount(done)} of ${pluralize(total, 'game')}`;
  return (
    <>
      <Group
        component="form"
        gap="xs"
        align="flex-end"
        onSubmit={(event) => {
          event.preventDefault();
          onRun?.();
        }}
      >
        {children}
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
          <Button key="run" {...SINGLE_PRESS} type="submit" variant="default" disabled={!onRun} loading={isStarting}>
            Run
          </Button>
        )}
      </Group>
      {!onRun && !isRunning && (
        <Text size="sm" c="dimmed">
          It can run once the check has passed.
        </Text>
      )}
      {error && <ErrorAlert error={error} />}
      {!tested && !isStarting && !error && introduction}
      {isRunning && (
        <div>
          <Progress
            value={total && (100 * done) / total}
            aria-label={kind === 'playtest' ? 'Games played' : 'Games replayed'}
            animated
          />
          <Text size="sm" c="dimmed" mt={6}>
            {!job || job.waiting ? 'Waiting to start' : counting}
          </Text>
        </div>
      )}
      {job?.status === 'cancelled' && <Empty title={`The ${kind} was cancelled`} />}
      {job?.error && <ErrorAlert title={`The ${kind} failed`} error={job.error.detail} />}
    </>
  );
}
