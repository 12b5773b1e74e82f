import { DEFAULT_GAME_SETTINGS } from '@outflank/games';
import { z } from 'zod';
import { isProxyRange, LOG_FORMATS, LOG_LEVELS, type CorsOrigins, type LogSettings } from '../../../server/src';
import { LIST, readerOf, type Setting } from './settings';

/** The settings that only `serve` reads. */
export interface ServeSettings {
  readonly limitsRates: boolean;
  readonly trustedProxies: readonly string[];
  readonly corsOrigins: CorsOrigins;
  readonly waitingMs: number;
  readonly claimMs: number;
  readonly logLevel: LogSettings['level'];
  /** Undefined to go by whether standard error is a terminal. */
  readonly logFormat: LogSettings['format'] | undefined;
}

function oneOf<const Choice extends string>(variable: string, choices: readonly Choice[]): Setting<Choice> {
  const expected = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
  return { variable, schema: z.string().toLowerCase().pipe(z.enum(choices)), expected };
}

function hours(variable: string): Setting<number> {
  const number = z
    .string()
    .regex(/^\d*\.?\d+$/)
    .transform(Number)
    .pipe(z.number().min(0.0001).max(1_000_000));
  return {
    variable,
    schema: number.transform((value) => Math.round(value * 3_600_000)),
    expected: 'a number of hours from 0.0001 to 1000000',
  };
}

const NONE = z.literal('none').transform((): string[] => []);
// As a browser sends it: in lower case, with no default port and no closing slash.
const ORIGIN = z
  .string()
  .regex(/^https?:\/\/[^\s/\\?#@*]+\/?$/i)
  .refine((url) => URL.canParse(url))
  .transform((url) => new URL(url).origin);

const RATE_LIMIT = oneOf('OUTFLANK_RATE_LIMIT', ['on', 'off']);
const LOG_LEVEL = oneOf('OUTFLANK_LOG_LEVEL', LOG_LEVELS);
const LOG_FORMAT = oneOf('OUTFLANK_LOG_FORMAT', LOG_FORMATS);
const TRUST_PROXY: Setting<string[]> = {
  variable: 'OUTFLANK_TRUST_PROXY',
  schema: z.union([NONE, LIST.refine((ranges) => ranges.every(isProxyRange))]),
  expected: 'none, or a list of addresses, ranges like 10.0.0.0/8, loopback, linklocal or uniquelocal',
};
const CORS_ORIGINS: Setting<CorsOrigins> = {
  variable: 'OUTFLANK_CORS_ORIGINS',
  schema: z.union([z.literal('*'), NONE, LIST.pipe(z.array(ORIGIN).min(1))]),
  expected: '*, none, or a list of origins like https://games.example.org, with no path',
};

export function readServeSettings(env = process.env, cwd = process.cwd()): ServeSettings {
  const read = readerOf({}, env, cwd);
  return {
    limitsRates: read(RATE_LIMIT) !== 'off',
    trustedProxies: read(TRUST_PROXY) ?? [],
    corsOrigins: read(CORS_ORIGINS) ?? '*',
    waitingMs: read(hours('OUTFLANK_WAITING_HOURS')) ?? DEFAULT_GAME_SETTINGS.waitingMs,
    claimMs: read(hours('OUTFLANK_CLAIM_HOURS')) ?? DEFAULT_GAME_SETTINGS.claimMs,
    logLevel: read(LOG_LEVEL) ?? 'info',
    logFormat: read(LOG_FORMAT),
  };
}
