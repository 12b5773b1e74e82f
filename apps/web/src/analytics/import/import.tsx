import { Button, Checkbox, FileButton, Paper, Progress, Stack, Text } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { isolated, printable } from '@outflank/safe-text';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useStaff } from '../../session/staff';
import { ErrorAlert, QueryView, notifyFailure } from '../../shell/states';
import { pluralize, formatCount } from '../../shell/words';
import { useUrlParams } from '../use-url-params';

const NOTES = [
  ['rejected', 'Rejected'],
  ['warnings', 'Warnings'],
  ['skipped', 'Files with no games'],
] as const;

export function Import() {
  const { client } = useStaff();
  const [params, change] = useUrlParams();
  const [files, setFiles] = useState<File[]>([]);
  const [dryRun, setDryRun] = useState(false);
  const [isDraggingOver, setDraggingOver] = useState(false);
  const upload = useMutation({
    mutationFn: () => client.files.upload(files, { dryRun }),
    onSuccess: ({ id }) => change({ job: id }),
  });
  const job = params.get('job');
  return (
    <Stack maw="44rem" w="100%" mx="auto" style={{ overflowWrap: 'anywhere' }}>
      <Paper
        p="xl"
        ta="center"
        bd={`2px dashed ${isDraggingOver ? 'var(--mantine-primary-color-filled)' : 'var(--mantine-color-default-border)'}`}
        onDragOver={(event) => {
          event.preventDefault();
          setDraggingOver(true);
        }}
        onDragLeave={() => setDraggingOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setDraggingOver(false);
          setFiles([...event.dataTransfer.files]);
        }}
      >
        <Text fw={600}>{files.map(({ name }) => isolated(name)).join(', ') || 'Drop files of games here'}</Text>
        <Text size="sm" c="dimmed" mb="sm">
          PGN, GGF, SGF, transcripts, JSON, or WTHOR with its two name files. Up to 100 MB.
        </Text>
        <FileButton multiple onChange={setFiles}>
          {(props) => (
            <Button variant="default" {...props}>
              Choose files
            </Button>
          )}
        </FileButton>
      </Paper>
      <Checkbox
        label="Dry run: check the games, and store nothing"
        checked={dryRun}
        onChange={() => setDryRun(!dryRun)}
      />
      <Button disabled={files.length === 0} loading={upload.isPending} onClick={() => upload.mutate()}>
        {dryRun ? 'Check' : 'Import'}
      </Button>
      {upload.isError && <ErrorAlert error={upload.error} />}
      {job && <ImportJob id={job} />}
    </Stack>
  );
}

function ImportJob({ id }: { id: string }) {
  const { client } = useStaff();
  const job = useQuery({
    queryKey: ['import', id],
    queryFn: () => client.jobs.get(id),
    refetchInterval: ({ state }) => state.data?.status === 'running' && 500,
  });
  return (
    <QueryView query={job}>
      {({ status, progress, result, error }) => {
        if (error) return <ErrorAlert title="The import failed" error={error.detail} />;
        if (result && 'imported' in result) return <Summary summary={result} />;
        if (status !== 'running')
          return <Text>Cancelled. The games stored so far stay, and the same files again add the rest.</Text>;
        return (
          <Stack gap="xs">
            <Progress aria-label="Progress" value={(100 * progress.done) / (progress.total || 1)} />
            <Button variant="default" onClick={() => void client.jobs.cancel(id).catch(notifyFailure)}>
              Cancel
            </Button>
          </Stack>
        );
      }}
    </QueryView>
  );
}

function Summary({ summary }: { summary: Schemas['ImportSummaryDto'] }) {
  return (
    <Paper p="md">
      <Text fw={600} role="status">
        {pluralize(summary.imported, 'game')} {summary.dryRun ? 'to import' : 'imported'},{' '}
        {formatCount(summary.duplicates)} already there
      </Text>
      {NOTES.filter(([list]) => summary[list].length > 0).map(([list, heading]) => (
        <details key={list} open={list !== 'warnings'}>
          <summary>
            {heading}: {formatCount(summary[list].length + summary.unlisted[list])}
          </summary>
          {summary[list].map(({ file, game, line, ply, message }, index) => (
            <Text key={index} size="sm" mt={4}>
              {[
                isolated(file),
                ...Object.entries({ game, line, ply }).flatMap(([unit, n]) => (n === null ? [] : `${unit} ${n}`)),
              ].join(', ')}
              : {printable(message)}
            </Text>
          ))}
        </details>
      ))}
    </Paper>
  );
}
