import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import type { OutflankClient, Schemas } from '@outflank/client';
import { Refused } from '@outflank/rules';
import { type Command, Option } from 'commander';
import { EXIT, UsageError } from '../failure';
import { addServerFlags, type ServerFlags, withServer } from '../server/with-server';
import { pluralize, printable, printJson, printTable, warn, warnLines } from '../terminal';
import { cannotRead } from '../file-errors';
import { decodeText } from '../text-file';
import { downloadAnswer } from './sql-download';
import { lagWarning } from './sql-lag';

const FORMATS = ['table', 'csv', 'parquet', 'json'] as const;

type Format = (typeof FORMATS)[number];
type SqlAnswer = Schemas['SqlAnswerDto'];
type SqlFlags = ServerFlags & { file?: string; format: Format; out?: string; json?: true };

const MAX_BYTES = 400_000;
/** How much of a long line is shown on each side of an error. */
const CONTEXT = 60;
/** Every row is padded to its column's widest cell, so one huge cell would widen every row. */
const MAX_CELL_WIDTH = 200;

export function define(command: Command): void {
  const format = new Option('--format <format>', 'with --out, the extension decides by default')
    .choices(FORMATS)
    .default('table');
  addServerFlags(command)
    .argument('[query]', 'one SQL statement, or - to read it from standard input')
    .option('--file <file>', 'read the statement from a file')
    .addOption(format)
    .option('--out <file>', 'the CSV or Parquet file to write, in place of standard output')
    .addOption(new Option('--json', 'the same as --format json').conflicts('format'))
    .action(runSql);
}

async function runSql(query: string | undefined, flags: SqlFlags, command: Command): Promise<void> {
  const path = flags.out === '-' ? undefined : flags.out;
  const format = formatOf(flags, path, command.getOptionValueSource('format') === 'default');
  const sql = await statementOf(query, flags.file);
  const ask = async (client: OutflankClient): Promise<void> => {
    const status = await client.analytics.status();
    const asOf = isFile(format)
      ? await downloadAnswer(client, sql, format, path)
      : show(await client.analytics.sql(sql), format);
    const lag = lagWarning(status, asOf);
    if (lag !== null) warn(lag);
  };
  try {
    await withServer(flags, ask, async (database, catalogue) =>
      (await import('../catch-up.js')).catchUpAnalytics(database, catalogue),
    );
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== 'invalid-sql') throw error;
    const { position, hint } = error.fields;
    warnLines([
      `error: ${error.detail}`,
      ...(typeof position === 'number' ? pointAt(sql, position) : []),
      ...(typeof hint === 'string' ? [`hint: ${hint}`] : []),
    ]);
    process.exitCode = EXIT.failed;
  }
}

const isFile = (format: Format) => format === 'csv' || format === 'parquet';

function formatOf({ json, format: asked }: SqlFlags, path: string | undefined, isDefault: boolean): Format {
  const format = json ? 'json' : isDefault && path !== undefined ? formatNamedBy(path) : asked;
  if (path !== undefined && !isFile(format)) throw new UsageError(`--out writes CSV or Parquet, and not ${format}.`);
  if (path === undefined && format === 'parquet' && process.stdout.isTTY)
    throw new UsageError('Parquet is not text. Name a file with --out.');
  return format;
}

function formatNamedBy(path: string): Format {
  const extension = extname(path).toLowerCase() || '.csv';
  const format = FORMATS.find((known) => extension === `.${known}`);
  if (format) return format;
  throw new UsageError(`--out writes CSV or Parquet. Name a .csv or .parquet file, or give --format.`);
}

async function statementOf(query: string | undefined, file: string | undefined): Promise<string> {
  const given = query ?? file;
  if (given === undefined || (query !== undefined && file !== undefined))
    throw new UsageError('Give one of: a query, - for standard input, or --file.');
  const sql = given === '-' || file !== undefined ? await read(given) : given;
  if (sql.trim() === '') throw new UsageError('The query is empty.');
  return sql;
}

async function read(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > MAX_BYTES) throw new Error('a query may have at most 100,000 characters');
      chunks.push(chunk);
    }
    return decodeText(Buffer.concat(chunks));
  } catch (error) {
    throw cannotRead(path === '-' ? 'standard input' : path, error);
  }
}

/** Gives the answer's `asOf`. */
function show(answer: SqlAnswer, format: 'table' | 'json'): number {
  const { columns, rows, truncated, asOf } = answer;
  if (format === 'json') printJson(answer);
  else printTable([columns, ...rows.map((row) => row.map(cell))]);
  if (truncated)
    warn(`The answer is cut off after ${pluralize(rows.length, 'row')}. For all of it, use --format csv or parquet.`);
  return asOf;
}

function cell(value: unknown): string {
  if (value === null) return '';
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > MAX_CELL_WIDTH ? `${text.slice(0, MAX_CELL_WIDTH - 1)}…` : text;
}

/** The line that holds a position, and a caret under it. Postgres counts whole characters, from 1. */
function pointAt(sql: string, position: number): string[] {
  const characters = Array.from(sql.replace(/[\t\r]/g, ' '));
  const linesBefore = characters
    .slice(0, position - 1)
    .join('')
    .split('\n');
  const before = linesBefore.at(-1) ?? '';
  const [after = ''] = characters
    .slice(position - 1)
    .join('')
    .split('\n');
  const lead = printable(`line ${linesBefore.length}: ${before.length > CONTEXT ? '…' : ''}${before.slice(-CONTEXT)}`);
  const rest = `${after.slice(0, CONTEXT)}${after.length > CONTEXT ? '…' : ''}`;
  return [lead + rest, `${' '.repeat(Array.from(lead).length)}^`];
}
