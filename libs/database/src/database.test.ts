import { inspect } from 'node:util';
import { Test } from '@nestjs/testing';
import { DataSource } from 'typeorm';
import { createEmptyDatabase, createTestDatabase } from '../../../test/database';
import { Database, DatabaseModule, DatabaseUnavailable, isUnavailable } from '.';

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function emptyUrl(clauses?) {
  const { url, drop } = await createEmptyDatabase(clauses);
  cleanups.push(drop);
  return url;
}

async function open(url, ...migrations) {
  const database = await Database.open({ url, schemas: [{ entities: [], migrations }] });
  cleanups.push(() => database.close());
  return database;
}

function migration(name, sql) {
  return class {
    name = name;
    up = (runner) => runner.query(sql);
  };
}

const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a failure')),
    (error) => error,
  );
const nextReset = (database) => new Promise((resolve) => database.onReset(resolve));
const notes = migration('Notes1700000000001', 'CREATE TABLE notes (body text PRIMARY KEY); SELECT pg_sleep(0.1)');
const tags = migration('Tags1700000000002', 'CREATE TABLE tags (tag text)');

describe('migrating', () => {
  it.each(['read committed', 'serializable'])('runs once when four nodes start together at %s', async (level) => {
    const url = `${await emptyUrl()}?options=${encodeURIComponent(`-c default_transaction_isolation=${level.replace(' ', '\\ ')}`)}`;
    const [{ pool }] = await Promise.all([1, 2, 3, 4].map(() => open(url, notes)));
    expect((await pool.query('SELECT name FROM outflank_migrations')).rows).toEqual([{ name: 'Notes1700000000001' }]);
  });

  it('keeps no lock afterwards', async () => {
    const { pool } = await open(await emptyUrl(), notes);
    const { rows } = await pool.query(
      `SELECT 1 FROM pg_locks JOIN pg_database d ON d.oid = database WHERE locktype = 'advisory' AND datname = current_database()`,
    );
    expect(rows).toEqual([]);
  });

  it('adds a migration dated before one that has run', async () => {
    const url = await emptyUrl();
    await open(url, tags);
    const { pool } = await open(url, notes, tags);
    expect((await pool.query('SELECT * FROM notes')).rows).toEqual([]);
  });

  it('leaves nothing behind when one migration fails', async () => {
    const url = await emptyUrl();
    await expect(open(url, notes, migration('Bad1700000000003', 'SELECT 1 / 0'))).rejects.toThrow('division by zero');
    const { pool } = await open(url);
    expect((await pool.query(`SELECT to_regclass('notes') AS found`)).rows).toEqual([{ found: null }]);
  });

  it('refuses a database that a newer build migrated', async () => {
    const url = await emptyUrl();
    await open(url, notes, tags);
    await expect(open(url, notes)).rejects.toThrow(/newer Outflank.*Tags1700000000002/);
  });
});

describe('opening', () => {
  it('refuses a database that is not UTF8', async () => {
    const url = await emptyUrl(`ENCODING 'SQL_ASCII' TEMPLATE template0`);
    await expect(open(url)).rejects.toThrow('needs a UTF8 database, and this one is SQL_ASCII');
  });

  it('names the server but not the password when that is wrong', async () => {
    const url = new URL(await emptyUrl());
    url.password = 'hunter2';
    const error = await failure(open(url.href));
    expect(error.message).toContain(`${url.host}${url.pathname}: password authentication failed`);
    expect(isUnavailable(error)).toBe(false);
    expect(inspect(error, { depth: null })).not.toContain('hunter2');
  });

  it('says so when the password is missing', async () => {
    const url = new URL(await emptyUrl());
    url.password = '';
    await expect(open(url.href)).rejects.toThrow('it asks for a password');
  });

  it('reports a missing server as unavailable', async () => {
    await expect(open(`postgres://me:hunter2@/db?host=${__dirname}`)).rejects.toThrow(DatabaseUnavailable);
  });

  it.each(['', 'me:hunter2@localhost/db', 'mysql://me:hunter2@localhost/db', 'postgres://me:hunter2/x@localhost/db'])(
    'refuses the URL "%s" without repeating it',
    async (url) => {
      const error = await failure(open(url));
      expect(error.message).toContain('must look like postgres://');
      expect(inspect(error, { depth: null })).not.toContain('hunter2');
    },
  );
});

describe('a failed query', () => {
  it.each(['dataSource', 'pool'])('through the %s prints none of its values', async (route) => {
    const database = await open(await emptyUrl(), notes);
    const insert = () => database[route].query('INSERT INTO notes VALUES ($1)', ['Ada Lovelace']);
    await insert();
    const error = await failure(insert());
    expect(error).toMatchObject({ code: '23505', constraint: 'notes_pkey' });
    expect(isUnavailable(error)).toBe(false);
    expect(inspect(error, { depth: null }) + JSON.stringify(error)).not.toContain('Lovelace');
  });

  it('is unavailable when it timed out on a lock, and resets nothing', async () => {
    const database = await open(await emptyUrl(), notes);
    const reset = jest.fn();
    database.onReset(reset);
    const error = await database.dataSource.transaction(async (manager) => {
      await manager.query('LOCK notes');
      return failure(database.pool.query('SET LOCAL lock_timeout = 1; SELECT * FROM notes'));
    });
    expect(isUnavailable(error)).toBe(true);
    expect(reset).not.toHaveBeenCalled();
  });

  it('is unavailable when the pool stays exhausted', async () => {
    const { pool, dataSource } = await open(await emptyUrl());
    const clients = await Promise.all(Array.from({ length: pool.options.max }, () => pool.connect()));
    expect(pool.options.connectionTimeoutMillis).toBe(5000);
    pool.options.connectionTimeoutMillis = 20;
    const error = await failure(dataSource.query('SELECT 1'));
    for (const client of clients) client.release();
    expect(isUnavailable(error)).toBe(true);
  });

  it('is unavailable while the database accepts no connections, but not for the same code in a query', async () => {
    const url = await emptyUrl();
    const [{ pool }, other] = [await open(url), await open(await emptyUrl())];
    const unready = await failure(pool.query('SELECT lastval()'));
    await other.pool.query(`ALTER DATABASE ${new URL(url).pathname.slice(1)} ALLOW_CONNECTIONS false`);
    const shut = await failure(pool.query('SELECT 1'));
    expect([unready, shut].map((error) => [error.code, isUnavailable(error)])).toEqual([
      ['55000', false],
      ['55000', true],
    ]);
  });

  it('is unavailable once the database is closed', async () => {
    const database = await open(await emptyUrl());
    await database.close();
    expect(isUnavailable(await failure(database.pool.query('SELECT 1')))).toBe(true);
    expect(isUnavailable(await failure(database.dataSource.query('SELECT 1')))).toBe(true);
  });
});

describe('a lost connection', () => {
  let database;
  let cut;
  beforeEach(async () => {
    const url = await emptyUrl();
    database = await open(`${url}?application_name=victim`);
    const { pool } = await open(url);
    cut = () =>
      pool.query(
        `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'victim' AND datname = current_database()`,
      );
  });

  it('is reported when idle, and replaced', async () => {
    await Promise.all([nextReset(database), cut()]);
    expect(await database.dataSource.query('SELECT 1 AS one')).toEqual([{ one: 1 }]);
  });

  it('is reported when checked out', async () => {
    const client = await database.pool.connect();
    await Promise.all([nextReset(database), cut()]);
    const error = await failure(client.query('SELECT 1'));
    client.release();
    expect(isUnavailable(error)).toBe(true);
  });

  it.each(['dataSource', 'pool'])('is reported in mid-query through the %s', async (route) => {
    const reset = nextReset(database);
    const error = await failure(database[route].query('SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(9)'));
    await reset;
    expect(isUnavailable(error)).toBe(true);
  });

  it('makes a transaction unavailable between two statements', async () => {
    const transaction = database.dataSource.transaction(async (manager) => {
      await Promise.all([nextReset(database), cut()]);
      await manager.query('SELECT 1');
    });
    expect(isUnavailable(await failure(transaction))).toBe(true);
  });

  it('is not reported to a listener that unsubscribed', async () => {
    const listener = jest.fn();
    database.onReset(listener)();
    await Promise.all([nextReset(database), cut()]);
    expect(listener).not.toHaveBeenCalled();
  });
});

it('lets Postgres take the migration lock from a node that has vanished, and sets nothing for later work', async () => {
  const setting = `SELECT current_setting('idle_in_transaction_session_timeout') AS timeout`;
  const { pool } = await open(await emptyUrl(), migration('Noted1700000000001', `CREATE TABLE noted AS ${setting}`));
  const { rows } = await pool.query(`SELECT * FROM noted UNION ALL ${setting}`);
  expect(rows).toEqual([{ timeout: '30s' }, { timeout: '0' }]);
});

it('is injected by DatabaseModule, which leaves it open', async () => {
  const { database, drop } = await createTestDatabase([]);
  cleanups.push(drop);
  const app = await Test.createTestingModule({ imports: [DatabaseModule.for(database)] }).compile();
  expect(app.get(Database)).toBe(database);
  expect(app.get(DataSource)).toBe(database.dataSource);
  await app.close();
  expect((await database.pool.query('SELECT 1')).rowCount).toBe(1);
});
