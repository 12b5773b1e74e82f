import { Button, Group, Pagination, Paper, Table, Text } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { printableLines } from '@outflank/safe-text';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { useState } from 'react';
import { saveFile } from '../../shell/save-file';
import { pluralize, formatCount } from '../../shell/words';
import { GameLink } from '../game-link';

const PAGE = 100;
const MAX_CELL = 200;

/** Text that a spreadsheet would run gets a leading apostrophe, and empty text differs from null, as in exports. */
const CSV = { escape_formulas: true, quoted_match: /^$/, cast: { boolean: String } };

export function Rows({ answer: { columns, types, rows, truncated, asOf } }: { answer: Schemas['SqlAnswerDto'] }) {
  const [page, setPage] = useState(1);
  function download(): void {
    const text = printableLines(stringify([columns, ...rows], CSV));
    saveFile('answer.csv', new Blob([text], { type: 'text/csv' }));
  }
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
      <Group justify="space-between" mb="xs">
        <Text size="sm" c="dimmed" role="status">
          {truncated && 'Cut off at '}
          {pluralize(rows.length, 'row')}, as of event {formatCount(asOf)}
        </Text>
        <Button variant="default" size="xs" onClick={download}>
          Download CSV
        </Button>
      </Group>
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
