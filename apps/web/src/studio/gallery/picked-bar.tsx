import { Button, Group, Paper, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useRef } from 'react';
import { TextWithCode } from '../../forms/text-with-code';
import { ErrorAlert } from '../../shell/states';
import type { Entry, Mix } from './entries';
import classes from './gallery.module.css';

interface Props {
  readonly picked: readonly Entry[];
  readonly mix: UseQueryResult<Mix>;
  /** The words on its main button. */
  readonly action: string;
  readonly isBusy: boolean;
  readonly onDrop: (id: string) => void;
  readonly onUse: () => void;
}

/** What has been picked, and how it goes together. */
export function PickedBar({ picked, mix, action, isBusy, onDrop, onUse }: Props) {
  const { clashes = [], notes = [] } = mix.data ?? {};
  const bar = useRef<HTMLElement>(null);
  function drop(id: string): void {
    // The button that was pressed is about to go, and would take the focus with it.
    bar.current?.focus({ preventScroll: true });
    onDrop(id);
  }
  return (
    <Paper
      ref={bar}
      tabIndex={-1}
      component="section"
      aria-label="Picked"
      p="sm"
      shadow="md"
      className={classes.picked}
    >
      <div className={classes.verdict} role="status">
        {mix.error && <ErrorAlert error={mix.error} onRetry={() => void mix.refetch()} />}
        {clashes.map(({ message, entries }) => (
          <Group key={message} gap="xs">
            <Text size="sm" c="var(--mantine-color-error)">
              <TextWithCode>{message}</TextWithCode>
            </Text>
            {picked
              .filter(({ id }) => entries.includes(id))
              .map(({ id, title }) => (
                <Button key={id} variant="default" size="compact-sm" onClick={() => drop(id)}>
                  Leave out {title}
                </Button>
              ))}
          </Group>
        ))}
        {clashes.length === 0 && notes.length > 0 && (
          <Text size="sm" c="dimmed">
            <TextWithCode>{notes.join(' ')}</TextWithCode>
          </Text>
        )}
      </div>
      <Group gap={6} className={classes.names}>
        {picked.map(({ id, title }) => (
          <Button
            key={id}
            variant="default"
            size="compact-sm"
            radius="xl"
            rightSection={<X size={14} />}
            aria-label={`Unpick ${title}`}
            onClick={() => drop(id)}
          >
            {title}
          </Button>
        ))}
        <Text span size="xs" c="dimmed" className={classes.hint}>
          Space picks, and Enter goes on with these.
        </Text>
      </Group>
      <Button disabled={clashes.length > 0 && !mix.isPlaceholderData} loading={isBusy} onClick={onUse}>
        {action}
      </Button>
    </Paper>
  );
}
