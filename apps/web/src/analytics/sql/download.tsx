import { Alert, Button, Group, Loader, Text } from '@mantine/core';
import type { OutflankClient } from '@outflank/client';
import { useStaff } from '../../session/staff';
import { saveFile } from '../../shell/save-file';
import { SINGLE_PRESS } from '../../shell/single-press';
import { messageOf } from '../../shell/states';
import { formatCount, pluralize } from '../../shell/words';
import { askBeforeLeavingDuring } from '../ask-before-leaving';
import { Task, useTask } from './task';

type Format = 'csv' | 'parquet';

const FORMATS: readonly { format: Format; label: string }[] = [
  { format: 'csv', label: 'CSV' },
  { format: 'parquet', label: 'Parquet' },
];
/** Without it, a spreadsheet does not read CSV as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
const MB = 1_000_000;

/** Its progress is in megabytes, and its value is the number of rows. */
export const downloading = new Task<Format, number>();

/** Saves nothing until all has come. Each megabyte goes into a blob, which the browser may keep on its disk. */
async function save(client: OutflankClient, sql: string, format: Format, report: (megabytes: number) => void) {
  const download = await client.analytics.download(sql, format);
  const reader = download.body.getReader();
  const parts: BlobPart[] = format === 'csv' ? [BYTE_ORDER_MARK] : [];
  const chunks: BlobPart[] = [];
  let [bytes, megabytes] = [0, 0];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value as Uint8Array<ArrayBuffer>);
    bytes += next.value.length;
    if (bytes < (megabytes + 1) * MB) continue;
    parts.push(new Blob(chunks.splice(0)));
    report((megabytes = Math.floor(bytes / MB)));
  }
  const file = new Blob([...parts, ...chunks], { type: format === 'csv' ? 'text/csv' : 'application/octet-stream' });
  // A blob for which the browser had no room fails only when it is read.
  await file
    .slice(-1)
    .arrayBuffer()
    .catch(() => {
      throw new Error('This browser has no room for so large a file. Use "outflank sql --out".');
    });
  saveFile(`answer.${format}`, file);
  return download.rows ?? 0;
}

export function DownloadButtons({ sql }: { sql: string }) {
  const { client } = useStaff();
  const isRunning = useTask(downloading).status === 'running';
  const start = (format: Format): void => {
    if (isRunning) return;
    downloading.start(format, (signal, report) =>
      askBeforeLeavingDuring(save(client.with({ signal }), sql, format, report)),
    );
  };
  return (
    <Group gap="xs">
      {FORMATS.map(({ format, label }) => (
        // Not `disabled`, which would take the keyboard's focus away.
        <Button
          key={format}
          variant="default"
          size="xs"
          aria-disabled={isRunning}
          data-disabled={isRunning || undefined}
          {...SINGLE_PRESS}
          onClick={() => start(format)}
        >
          Download {label}
        </Button>
      ))}
    </Group>
  );
}

export function DownloadStatus() {
  const state = useTask(downloading);
  if (state.status === 'idle') return null;
  const name = `answer.${state.input}`;
  if (state.status === 'failed')
    return (
      <Alert color="red" title={`${name} was not saved`}>
        {messageOf(state.error)}
      </Alert>
    );
  if (state.status === 'done')
    return (
      <Text size="sm" role="status">
        Saved {pluralize(state.value, 'row')} as {name}.
      </Text>
    );
  return (
    <Group gap="xs">
      <Loader size="xs" />
      <Text size="sm" role="status">
        Downloading {name}
        <span aria-hidden>{state.progress > 0 && `: ${formatCount(state.progress)} MB so far`}</span>
      </Text>
      <Button variant="subtle" size="compact-sm" onClick={downloading.reset}>
        Stop
      </Button>
    </Group>
  );
}
