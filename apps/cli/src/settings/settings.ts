import { isIP } from 'node:net';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { codeOf, messageOf, UsageError } from '../failure';
import { readTextFile } from '../text-file';
import { absolutePath, defaultDataDir } from './data-dir';
import { hasPassword, isDatabaseUrl, withPassword } from './database-url';

export interface SettingFlags {
  readonly port?: string;
  readonly host?: string;
  readonly databaseUrl?: string;
  readonly dataDir?: string;
  readonly url?: string;
  readonly token?: string;
}

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** Undefined for the local database. */
  readonly databaseUrl: string | undefined;
  /** A replica for analytics and exports, or undefined to read them from the database itself. */
  readonly readUrl: string | undefined;
  /** The folder of the local database's programs, or undefined to search for them. */
  readonly postgresBin: string | undefined;
  /** Undefined when the token is the one kept in the data directory. */
  readonly adminToken: string | undefined;
  /** Files or packages that export rule modules, as written: `loadCatalogue` finds them. */
  readonly plugins: readonly string[];
}

export interface Setting<T> {
  readonly variable: string;
  readonly flag?: keyof SettingFlags;
  readonly schema: z.ZodType<T, string>;
  readonly expected: string;
  /** A secret's value is left out of messages. */
  readonly secret?: true;
}

const PORT: Setting<number> = {
  variable: 'PORT',
  flag: 'port',
  schema: z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(65_535)),
  expected: 'a whole number from 0 to 65535',
};
const HOST: Setting<string> = {
  variable: 'HOST',
  flag: 'host',
  schema: z.union([z.string().refine(isIP), z.hostname()]),
  expected: 'an IP address or a host name, with no port',
};
const PATH = z.string().regex(/^\P{Cc}+$/u);
const DATA_DIR: Setting<string> = {
  variable: 'OUTFLANK_DATA_DIR',
  flag: 'dataDir',
  schema: PATH,
  expected: 'the path of a folder',
};
const DATABASE_URL: Setting<string> = {
  variable: 'DATABASE_URL',
  flag: 'databaseUrl',
  schema: z.string().refine(isDatabaseUrl),
  expected: 'a URL like postgres://user@host:5432/name, with any special character in its password percent-encoded',
  secret: true,
};
const READ_URL: Setting<string> = { ...DATABASE_URL, variable: 'DATABASE_READ_URL', flag: undefined };
const PASSWORD_FILE: Setting<string> = {
  variable: 'DATABASE_PASSWORD_FILE',
  schema: PATH,
  expected: 'the path of a file',
};
const PG_BIN: Setting<string> = { variable: 'OUTFLANK_PG_BIN', schema: PATH, expected: 'the path of a folder' };
export const ADMIN_TOKEN: Setting<string> = {
  variable: 'OUTFLANK_ADMIN_TOKEN',
  schema: z.string().regex(/^[!-~]{16,256}$/),
  expected: '16 to 256 ASCII characters with no spaces',
  secret: true,
};
export const LIST = z.string().transform((list) => list.split(',').flatMap((item) => item.trim() || []));
const PLUGINS: Setting<string[]> = {
  variable: 'OUTFLANK_PLUGINS',
  schema: LIST.pipe(z.array(PATH)),
  expected: 'a list of files or packages, separated by commas',
};
const SERVER_URL: Setting<string> = {
  variable: 'OUTFLANK_URL',
  flag: 'url',
  schema: z
    .string()
    .regex(/^https?:\/\/[^\s/?#@][^\s?#@]*$/i)
    .refine((url) => URL.canParse(url)),
  expected: 'an address like http://127.0.0.1:3000, with no password or query',
  secret: true,
};
const TOKEN: Setting<string> = {
  variable: 'OUTFLANK_TOKEN',
  flag: 'token',
  schema: z.string().regex(/^[!-~]{1,256}$/),
  expected: 'up to 256 ASCII characters with no spaces',
  secret: true,
};

/** Flags win over the environment, which wins over `.env` in the current folder. An empty value counts as unset. */
export function readerOf(
  flags: SettingFlags,
  env: NodeJS.ProcessEnv,
  cwd: string,
): <T>(setting: Setting<T>) => T | undefined {
  const file = readDotEnv(join(cwd, '.env'));
  return ({ variable, flag, schema, expected, secret }) => {
    const given = [
      { origin: `--${flag?.replace(/[A-Z]/g, '-$&').toLowerCase() ?? ''}`, text: flag && flags[flag]?.trim() },
      { origin: variable, text: env[variable]?.trim() },
      { origin: `${variable} in .env`, text: file[variable]?.trim() },
    ].find(({ text }) => text);
    if (!given?.text) return undefined;
    const result = schema.safeParse(given.text);
    if (result.success) return result.data;
    throw new UsageError(`${given.origin} must be ${expected}${secret ? '' : `, but is "${given.text}"`}.`);
  };
}

/** The server and token that the user named, for a command that talks to a server. */
export function readRemote(
  flags: SettingFlags,
  env = process.env,
  cwd = process.cwd(),
): { url?: string; token?: string } {
  const read = readerOf(flags, env, cwd);
  const url = read(SERVER_URL);
  // A flag that names local data wins over OUTFLANK_URL, and OUTFLANK_TOKEN was meant for that address.
  if (url !== undefined && (flags.dataDir || flags.databaseUrl))
    return { token: flags.token ? read(TOKEN) : undefined };
  return { url, token: read(TOKEN) };
}

export function readSettings(flags: SettingFlags, env = process.env, cwd = process.cwd()): Settings {
  const read = readerOf(flags, env, cwd);
  const passwordFile = read(PASSWORD_FILE);
  const completed = (url: string | undefined): string | undefined =>
    url && passwordFile && !hasPassword(url) ? withPassword(url, readPassword(absolutePath(passwordFile, cwd))) : url;
  const postgresBin = read(PG_BIN);
  return {
    port: read(PORT) ?? 3000,
    host: read(HOST) ?? '127.0.0.1',
    dataDir: absolutePath(read(DATA_DIR) ?? defaultDataDir(env), cwd),
    databaseUrl: completed(read(DATABASE_URL)),
    readUrl: completed(read(READ_URL)),
    postgresBin: postgresBin && absolutePath(postgresBin, cwd),
    adminToken: read(ADMIN_TOKEN),
    plugins: read(PLUGINS) ?? [],
  };
}

function readDotEnv(path: string): Record<string, string> {
  try {
    return parse(readTextFile(path));
  } catch (error) {
    // A folder named .env is usually a Python environment.
    if (error instanceof UsageError && ['ENOENT', 'EISDIR'].includes(codeOf(error.cause) ?? '')) return {};
    throw error;
  }
}

function readPassword(path: string): string {
  let password: string;
  try {
    password = readTextFile(path).replace(/\n+$/, '');
  } catch (error) {
    throw new UsageError(`${PASSWORD_FILE.variable}: ${messageOf(error)}`, { cause: error });
  }
  if (!password) throw new UsageError(`${PASSWORD_FILE.variable}: ${path} is empty.`);
  return password;
}
