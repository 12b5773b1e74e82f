import { Group, Pagination, Paper, Stack, Table, Text } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { printableLines } from '@outflank/safe-text';
import { useState } from 'react';
import { pluralize, formatCount } from '../../shell/words';
import { GameLink } from '../game-link';
import { DownloadButtons, DownloadStatus } from './download';

const PAGE = 100;
const MAX_CELL = 200;

interface Props {
  readonly sql: string;
  readonly answer: Schemas['SqlAnswerDto'];
  /** The editor holds another query than `sql`. */
  readonly isOutdated: boolean;
}

export function Rows({ sql, answer: { columns, types, rows, truncated, asOf }, isOutdated }: Props) {
  const [page, setPage] = useState(1);
  function cellOf(value: unknown, index: number) {
    if (value === null)
      return (
        <Text span inherit c="dimmed">
          null
        </Text>
      );
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if (types[index] === 'uuid' && /^(id|game|game_id|forked_from)$/.test(columns[index] ?? ''))
      return <GameLink id={text}>{text}</GameLink>;
    return printableLines(text.length > MAX_CELL ? `${text.slice(0, MAX_CELL)}…` : text);
  }
  return (
    <Paper p="sm">
      <Stack gap="xs" mb="xs">
        <Group justify="space-between" gap="xs">
          <Text size="sm" c="dimmed" role="status">
            {truncated && 'The first '}
            {pluralize(rows.length, 'row')}, as of event {formatCount(asOf)}
            {truncated && '. A download has them all.'}
          </Text>
          <DownloadButtons sql={sql} />
        </Group>
        {isOutdated && (
          <Text size="sm" fw={600}>
            You have changed the query. These rows and their downloads are for the one that last ran.
          </Text>
        )}
        <DownloadStatus />
      </Stack>
      <Table.ScrollContainer key={page} minWidth={0} maxHeight="60vh" type="native" tabIndex={0}>
        <Table
          aria-label="Rows"
          stickyHeader
          style={{ whiteSpace: 'nowrap' }}
          data={{ head: columns, body: rows.slice((page - 1) * PAGE, page * PAGE).map((row) => row.map(cellOf)) }}
        />
      </Table.ScrollContainer>
      <Pagination
        mt="xs"
        size="sm"
        hideWithOnePage
        withControls={false}
        total={Math.ceil(rows.length / PAGE)}
        value={page}
        onChange={setPage}
      />
    </Paper>
  );
}
