import type { BackupHeader } from '@outflank/archive';
import { inWords } from '@outflank/records';

/** What `backup` and `restore` print with --json. */
export function summarise({ format, outflank, postgres, takenAt, tables }: BackupHeader) {
  return {
    format,
    outflank,
    postgres,
    takenAt,
    rows: Object.fromEntries(tables.map(({ name, rows }) => [name, rows])),
  };
}

export function describeBackup(header: BackupHeader): string {
  const { rows, takenAt } = summarise(header);
  const count = (table: string, one: string): string =>
    `${inWords(rows[table] ?? 0)} ${one}${rows[table] === 1 ? '' : 's'}`;
  return `${count('events', 'event')}, ${count('players', 'player')} and ${count('api_keys', 'key')}, as of ${takenAt}`;
}
