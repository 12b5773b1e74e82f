import { Autocomplete, Button, Checkbox, FileButton, Paper, Stack, Text } from '@mantine/core';
import { OutflankError } from '@outflank/client';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useStaff } from '../../session/staff';
import { ErrorAlert, messageOf, notifyFailure } from '../../shell/states';
import { describeFiles } from './file-names';
import { canSend, choose, send, useUpload } from './upload';

const MAX_NAMED = 10;

const ENCODINGS = [
  { group: 'Japanese', items: ['Shift_JIS', 'EUC-JP'] },
  { group: 'Chinese', items: ['GBK', 'Big5'] },
  { group: 'Korean', items: ['EUC-KR'] },
  { group: 'Central European', items: ['windows-1250', 'ISO-8859-2'] },
  { group: 'Cyrillic', items: ['windows-1251', 'KOI8-R'] },
  { group: 'Western European', items: ['windows-1252'] },
];

const describeFailure = (error: unknown): string =>
  error instanceof OutflankError && error.status === 401
    ? 'The server refused your earlier key. Send the files again.'
    : messageOf(error);

export function UploadForm() {
  const { client } = useStaff();
  const queries = useQueryClient();
  const upload = useUpload();
  const { files, dryRun, encoding, stage, error } = upload;
  const [isDraggingOver, setDraggingOver] = useState(false);
  const resetInput = useRef<() => void>(null);
  const isSending = stage === 'sending';
  const start = async (): Promise<void> => {
    await send(client, (failure) => notifyFailure(`The upload failed. ${describeFailure(failure)}`));
    await queries.invalidateQueries({ queryKey: ['imports'] });
  };
  return (
    <Stack>
      <Paper
        p="xl"
        ta="center"
        bd={`2px dashed ${isDraggingOver ? 'var(--mantine-primary-color-filled)' : 'var(--mantine-color-default-border)'}`}
        onDragOver={(event) => {
          event.preventDefault();
          if (isSending) event.dataTransfer.dropEffect = 'none';
          else setDraggingOver(true);
        }}
        onDragLeave={() => setDraggingOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setDraggingOver(false);
          choose({ files: [...event.dataTransfer.files] });
        }}
      >
        <Text fw={600}>{describeFiles(files.slice(0, MAX_NAMED), files.length) || 'Drop files of games here'}</Text>
        <Text size="sm" c="dimmed" mb="sm">
          {isSending
            ? 'Uploading. You can use the other pages meanwhile, but keep this browser tab open.'
            : 'PGN, GGF, SGF, move lists, CSV, JSON, or WTHOR with its two name files, also in zip or gzip. Up to 100 MB unpacked.'}
        </Text>
        <FileButton
          multiple
          resetRef={resetInput}
          onChange={(chosen) => {
            choose({ files: chosen });
            // Otherwise the browser would not report the same files being chosen again.
            resetInput.current?.();
          }}
        >
          {(props) => (
            <Button variant="default" disabled={isSending} {...props}>
              Choose files
            </Button>
          )}
        </FileButton>
      </Paper>
      <Autocomplete
        label="Encoding"
        description="Only for older files that are not in Unicode. Choose one, or type its name."
        placeholder="As each file declares"
        data={ENCODINGS}
        value={encoding}
        disabled={isSending}
        onChange={(typed) => choose({ encoding: typed })}
      />
      <Checkbox
        label="Dry run: check the games, and store nothing"
        description={stage === 'checked' && 'The check is listed below. Clear this box to import the same files.'}
        checked={dryRun}
        disabled={isSending}
        onChange={() => choose({ dryRun: !dryRun })}
      />
      <Button disabled={!isSending && !canSend(upload)} loading={isSending} onClick={() => void start()}>
        {dryRun ? 'Check' : 'Import'}
      </Button>
      {error !== null && <ErrorAlert title="The upload failed" error={describeFailure(error)} />}
    </Stack>
  );
}
