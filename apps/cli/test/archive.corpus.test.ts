import { join } from 'node:path';
import { Client } from 'pg';
import { corpusPath, IS_THOROUGH } from '../../../test/corpus';
import { createEmptyDatabase } from '../../../test/database';
import { askDuckDb } from '../../../test/duckdb';
import { Workspace } from './workspace';

const WHOLE = {
  paths: [corpusPath('wthor')],
  games: 137_548,
  xot: 232,
  discs: 8_231_199,
  passes: 156_887,
  byReason: { 'no-moves': 137_135, recorded: 413 },
  byWinner: { black: 62_567, draw: 7734, white: 67_247 },
};
// The years that the PGN files and the older edition repeat, counted from the files' bytes by another program.
const THREE_YEARS = {
  paths: [1977, 1985, 2025].map((year) => corpusPath('wthor', `WTH_${year}.wtb`)),
  games: 3886,
  xot: 115,
  discs: 232_262,
  passes: 5315,
  byReason: { 'no-moves': 3878, recorded: 8 },
  byWinner: { black: 1852, draw: 115, white: 1919 },
};
const { paths, games, xot, discs, passes, byReason, byWinner } = IS_THOROUGH ? WHOLE : THREE_YEARS;

// One database goes through all these tests in order, since filling it can take minutes.
jest.setTimeout(30 * 60_000);
let workspace, database, client;

beforeAll(async () => {
  database = await createEmptyDatabase();
  workspace = new Workspace({ DATABASE_URL: database.url });
  await (client = new Client(database.url)).connect();
});
afterAll(async () => {
  await client.end();
  await workspace.remove();
  await database.drop();
});

async function outflank(...args) {
  const { code, stdout, stderr } = await workspace.run([...args, '--json']);
  if (code !== 0) throw new Error(`It ended with ${code}: ${stdout.slice(0, 1000)} ${stderr.slice(-1000)}`);
  return JSON.parse(stdout);
}

const counts = async (sql) =>
  Object.fromEntries((await client.query({ text: sql, rowMode: 'array' })).rows.map(([key, n]) => [key, Number(n)]));

it('puts all of WTHOR through the rules, and rejects no game', async () => {
  const summary = await outflank('import', '--dry-run', corpusPath('wthor'));
  expect(summary).toMatchObject({ imported: WHOLE.games, duplicates: 0, rejected: [], warnings: [], skipped: [] });
});

it(`imports ${games} of its games, to their totals`, async () => {
  const summary = await outflank('import', ...paths);
  expect(summary).toMatchObject({ imported: games, duplicates: 0, rejected: [], warnings: [], skipped: [] });
  expect(await counts('SELECT type, count(*) FROM events GROUP BY 1')).toMatchObject({
    DiscPlaced: discs,
    TurnPassed: passes,
  });
  const ended = (key) => counts(`SELECT ${key}, count(*) FROM events WHERE type = 'GameEnded' GROUP BY 1`);
  expect(await ended(`data ->> 'reason'`)).toEqual(byReason);
  expect(await ended(`coalesce(data #>> '{winners,0}', 'draw')`)).toEqual(byWinner);
});

// Beside the analytics' first pass over the log, which the export waits for: each keeps one core busy.
it('verifies, with every contract on', async () => {
  const [verified] = await Promise.all([outflank('verify'), outflank('export', 'seats', '--out', 'seats.csv')]);
  expect(verified).toMatchObject({ games, skipped: 0, mismatches: [] });
});

it('gives identical tables after a rebuild', async () => {
  const tables = ['stats_games', 'stats_seats', 'stats_moves', 'stats_results', 'stats_openings', 'lobby_games'];
  const digest = (table) => `SELECT '${table}', sum(hashtext(t::text)) FROM ${table} t`;
  const before = await counts(tables.map(digest).join(' UNION ALL '));
  await outflank('rebuild');
  expect(await counts(tables.map(digest).join(' UNION ALL '))).toEqual(before);
});

it('gives the totals and every recorded score in SQL', async () => {
  const winners = await counts('SELECT coalesce(winner, outcome), count(*) FROM analytics.games GROUP BY 1');
  expect(winners).toEqual(byWinner);
  expect(await counts(`SELECT concat(counted, opening), count(*) FROM analytics.games GROUP BY 1`)).toEqual({
    t: games - xot,
    fxot: xot,
  });
  const byPass = await counts(`SELECT move = 'pass', count(*) FROM analytics.moves GROUP BY 1`);
  expect(byPass).toEqual({ false: discs, true: passes });
  const asRecorded = await counts(`
    SELECT end_reason, count(*) FROM analytics.games g
    JOIN analytics.seats ON game_id = id AND seat = 'black' JOIN analytics.events e ON e.sequence = created_sequence
    WHERE score = split_part(data #>> '{source,recordedResult}', '-', 1)::int GROUP BY 1`);
  expect(asRecorded).toEqual(byReason);
});

it('exports Parquet in which DuckDB counts the same totals', async () => {
  expect(await outflank('export', 'games', '--out', 'games.parquet')).toMatchObject({ rows: games });
  expect(await outflank('export', 'moves', '--out', 'moves.parquet')).toMatchObject({ rows: discs + passes });
  const countBy = async (table, key) => {
    const sql = `SELECT ${key} AS key, count(*) AS n FROM read_parquet($1) GROUP BY 1`;
    const { rows } = await askDuckDb(sql, join(workspace.folder, `${table}.parquet`));
    return Object.fromEntries(rows.map(({ key, n }) => [key, n]));
  };
  expect(await countBy('moves', `if(move = 'pass', 'pass', 'disc')`)).toEqual({ disc: discs, pass: passes });
  expect(await countBy('games', 'end_reason')).toEqual(byReason);
  expect(await countBy('games', 'coalesce(winner, outcome)')).toEqual(byWinner);
});

it('adds nothing the second time, nor from the same games in PGN', async () => {
  expect(await outflank('import', ...paths)).toMatchObject({ imported: 0, duplicates: games });
  const names = ['WTH_1985.pgn', 'WTH_1977.pgn', 'r-WTHOR-1977.pgn'];
  expect(await outflank('import', ...names.map((name) => corpusPath('pgn', name)))).toMatchObject({ imported: 0 });
});

it('adds the two games that only an older edition has', async () => {
  expect(await outflank('import', corpusPath('wthor-older-edition'))).toMatchObject({ imported: 2, duplicates: 2008 });
});
