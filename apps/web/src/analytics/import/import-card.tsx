import { Badge, Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useStaff } from '../../session/staff';
import { ErrorAlert, notifyFailure } from '../../shell/states';
import { percent } from '../../shell/words';
import { describeFiles } from './file-names';
import { Summary } from './summary';

type Import = Schemas['ImportDto'];

const COLOURS = { running: 'blue', done: 'green', failed: 'red', cancelled: 'gray' };

function describeStart({ createdAt, startedBy, dryRun }: Import): string {
  const when = new Date(createdAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const who = startedBy && `by ${startedBy.name === null ? "the server's admin" : isolated(startedBy.name)}`;
  return [dryRun && 'Dry run', when, who].filter(Boolean).join(' · ');
}

export function ImportCard({ listed }: { listed: Import }) {
  const { id, status, waiting, files, fileCount, dryRun, summary, error } = listed;
  return (
    <Paper component="article" p="md">
      <Stack gap="xs">
        <Group justify="space-between" align="flex-start" wrap="nowrap">
          <div>
            <Text fw={600}>{describeFiles(files, fileCount) || 'An upload'}</Text>
            <Text size="sm" c="dimmed">
              {describeStart(listed)}
            </Text>
          </div>
          <Badge variant="dot" color={COLOURS[status]} flex="none">
            {waiting ? 'waiting' : status}
          </Badge>
        </Group>
        {status === 'running' && <Running listed={listed} />}
        {error && <ErrorAlert error={error.detail} />}
        {(status === 'cancelled' || status === 'failed') && !dryRun && (
          <Text size="sm">The games stored before it stopped stay, and the same files again add the rest.</Text>
        )}
        {summary && <Summary id={id} summary={summary} />}
      </Stack>
    </Paper>
  );
}

function Running({ listed: { id, progress } }: { listed: Import }) {
  const { client } = useStaff();
  const queries = useQueryClient();
  const cancelling = useMutation({
    mutationFn: () => client.jobs.cancel(id),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['imports'] }),
    onError: notifyFailure,
  });
  const share = progress.done / (progress.total || 1);
  return (
    <Group wrap="nowrap">
      <Progress flex={1} aria-label="Progress" value={100 * share} />
      <Text size="sm">{percent(share)}</Text>
      <Button variant="default" size="xs" loading={cancelling.isPending} onClick={() => cancelling.mutate()}>
        Cancel
      </Button>
    </Group>
  );
}
