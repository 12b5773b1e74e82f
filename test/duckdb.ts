import { DuckDBInstance } from '@duckdb/node-api';

const OFFLINE = { autoinstall_known_extensions: 'false', autoload_known_extensions: 'false', threads: '1' };

/** Runs a query on a file, which is its `$1`. Whole numbers come as numbers, and dates and times as ISO text. */
export async function askDuckDb(sql: string, path: string) {
  const instance = await DuckDBInstance.create(':memory:', OFFLINE);
  const connection = await instance.connect();
  try {
    const result = await connection.runAndReadAll(sql, [path]);
    const types = Object.fromEntries(result.columnNames().map((name, i) => [name, String(result.columnType(i))]));
    const plain = ([name, value]: [string, unknown]) => {
      if (typeof value === 'bigint') return [name, Number(value)];
      if (value === null || !/^(DATE|TIMESTAMP)/.test(types[name])) return [name, value];
      return [name, (value as Date).toISOString().slice(0, types[name] === 'DATE' ? 10 : undefined)];
    };
    return { types, rows: result.getRowObjectsJS().map((row) => Object.fromEntries(Object.entries(row).map(plain))) };
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}
