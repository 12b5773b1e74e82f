import type { BackupHeader } from '@outflank/archive';
import { pluralize } from '../terminal';

/** What `backup` and `restore` print with --json. */
export function backupSummary({ format, outflank, postgres, takenAt, tables }: BackupHeader) {
  return {
    format,
    outflank,
    postgres,
    takenAt,
    rows: Object.fromEntries(tables.map(({ name, rows }) => [name, rows])),
  };
}

export function describeBackup(header: BackupHeader): string {
  const { rows, takenAt } = backupSummary(header);
  const count = (table: string, one: string): string => pluralize(rows[table] ?? 0, one);
  return `${count('events', 'event')}, ${count('players', 'player')} and ${count('api_keys', 'key')}, as of ${takenAt}`;
}
