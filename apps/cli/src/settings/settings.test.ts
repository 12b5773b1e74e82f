import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { UsageError } from '../failure';
import { defaultDataDir } from './data-dir';
import { databaseAddress } from './database-url';
import { readSettings } from './settings';

let cwd;
beforeEach(() => (cwd = mkdtempSync(join(tmpdir(), 'outflank-settings-'))));
afterEach(() => rmSync(cwd, { recursive: true }));

const read = (env = {}, flags = {}) => readSettings(flags, env, cwd);
const save = (name, content) => writeFileSync(join(cwd, name), content);

describe('settings', () => {
  it('default to loopback, port 3000 and the local database', () => {
    expect(read()).toEqual({ port: 3000, host: '127.0.0.1', dataDir: defaultDataDir({}), plugins: [] });
  });

  it('list plugins past spaces and stray commas', () => {
    expect(read({ OUTFLANK_PLUGINS: './my rules.mjs, @acme/rules,,' }).plugins).toEqual([
      './my rules.mjs',
      '@acme/rules',
    ]);
  });

  it('come from flags, then the environment, then .env', () => {
    save('.env', 'PORT=1');
    expect([read({ PORT: '2' }, { port: '0' }).port, read({ PORT: '2' }).port, read().port]).toEqual([0, 2, 1]);
  });

  it('give a replica the password file too, and refuse one that is no URL', () => {
    save('password', 'secret');
    const env = { DATABASE_READ_URL: 'postgres://ada@replica/games', DATABASE_PASSWORD_FILE: 'password' };
    expect(read(env).readUrl).toBe('postgres://ada:secret@replica/games');
    expect(() => read({ DATABASE_READ_URL: 'replica' })).toThrow('DATABASE_READ_URL must be a URL');
  });

  it('count as unset when empty', () => {
    save('.env', 'PORT=1\nDATABASE_URL=\nOUTFLANK_ADMIN_TOKEN=""');
    expect(read({ PORT: '', HOST: ' ' }, { port: '' })).toEqual({ ...read({ PORT: '1' }), databaseUrl: undefined });
    expect(read()).toMatchObject({ port: 1, host: '127.0.0.1', adminToken: undefined });
  });

  it('are read from an .env saved on Windows, past comments and stray lines', () => {
    save('.env', Buffer.from('\ufeffPORT=1\r\n  # note\r\nstray line\r\nexport HOST="::1" # why\r\n', 'utf16le'));
    expect(read()).toMatchObject({ port: 1, host: '::1' });
  });

  it('ignore a folder named .env', () => {
    mkdirSync(join(cwd, '.env'));
    expect(read().port).toBe(3000);
  });

  it('resolve paths from the current folder or the home folder', () => {
    expect(read({ OUTFLANK_DATA_DIR: 'games', OUTFLANK_PG_BIN: '~/pg' })).toMatchObject({
      dataDir: join(cwd, 'games'),
      postgresBin: join(homedir(), 'pg'),
    });
  });

  it.each([
    ['PORT', '65536'],
    ['PORT', '-1'],
    ['PORT', '1e3'],
    ['PORT', '80.5'],
    ['HOST', 'localhost:3000'],
    ['HOST', 'http://localhost'],
    ['OUTFLANK_DATA_DIR', 'a\nb'],
  ])('refuse %s=%j, naming both', (name, value) => {
    expect(() => read({ [name]: value })).toThrow(UsageError);
    expect(() => read({ [name]: value })).toThrow(`${name} must be`);
    expect(() => read({ [name]: value })).toThrow(`but is "${value}"`);
  });

  it.each([
    ['OUTFLANK_ADMIN_TOKEN', 'hunter2'],
    ['OUTFLANK_ADMIN_TOKEN', 'hunter2 with some spaces'],
    ['DATABASE_URL', 'mysql://ada:hunter2@db/games'],
    ['DATABASE_URL', 'postgres://ada:hunter2@db:port/games'],
    ['DATABASE_URL', 'postgres://ada:12/hunter2@db/games'],
    ['DATABASE_URL', 'postgres://ada:12?hunter2@db/games'],
    ['DATABASE_URL', 'postgres://ada:12#hunter2@db/games'],
  ])('refuse %s=%j without repeating the secret', (name, value) => {
    expect(() => read({ [name]: value })).toThrow(`${name} must be`);
    expect(() => read({ [name]: value })).not.toThrow('hunter2');
  });

  it('say where a bad value came from', () => {
    expect(() => read({}, { databaseUrl: 'games' })).toThrow(/^--database-url must be/);
    save('.env', 'PORT=http');
    expect(() => read()).toThrow(/^PORT in \.env must be/);
  });
});

describe('DATABASE_PASSWORD_FILE', () => {
  const password = 'p@ss/w#rd %41+&';
  const urlFor = (DATABASE_URL) => read({ DATABASE_URL, DATABASE_PASSWORD_FILE: 'secret' }).databaseUrl;

  it.each([
    ['postgres://ada@db:5432/games', 'db:5432/games'],
    ['postgresql://ada@/games?host=/run/postgresql', '/run/postgresql/games'],
  ])('gives pg the password for %s, and keeps it out of the address', (url, address) => {
    save('secret', `${password}\r\n`);
    expect(new Client(urlFor(url)).password).toBe(password);
    expect(databaseAddress(urlFor(url))).toBe(address);
  });

  it('yields to a password in the URL', () => {
    expect(urlFor('postgres://ada:own@db/games')).toBe('postgres://ada:own@db/games');
  });

  it('must exist and hold something', () => {
    expect(() => urlFor('postgres://db/games')).toThrow(/^DATABASE_PASSWORD_FILE: .*no such file/);
    save('secret', '\n');
    expect(() => urlFor('postgres://db/games')).toThrow(/^DATABASE_PASSWORD_FILE: .*is empty/);
  });
});

describe('the default data directory', () => {
  it.each([
    ['linux', 0, { XDG_DATA_HOME: '/xdg' }, '/var/lib/outflank'],
    ['linux', 1000, { XDG_DATA_HOME: '/xdg' }, '/xdg/outflank'],
    ['linux', 1000, { XDG_DATA_HOME: 'relative' }, join(homedir(), '.local/share/outflank')],
    ['darwin', 501, {}, join(homedir(), 'Library/Application Support/outflank')],
  ])('on %s for user %d with %j is %s', (platform, uid, env, folder) => {
    expect(defaultDataDir(env, platform, uid)).toBe(folder);
  });
});
