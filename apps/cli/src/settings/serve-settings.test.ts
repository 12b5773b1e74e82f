import { UsageError } from '../failure';
import { readServeSettings } from './serve-settings';

const read = (env = {}) => readServeSettings(env, __dirname);

it('limits rates, trusts no proxy and allows every origin by default', () => {
  expect(read()).toMatchObject({ limitsRates: true, trustedProxies: [], corsOrigins: '*', logLevel: 'info' });
});

it.each([
  ['OUTFLANK_RATE_LIMIT', 'OFF', { limitsRates: false }],
  ['OUTFLANK_TRUST_PROXY', 'loopback, 10.0.0.0/8,::1', { trustedProxies: ['loopback', '10.0.0.0/8', '::1'] }],
  ['OUTFLANK_TRUST_PROXY', 'none', { trustedProxies: [] }],
  ['OUTFLANK_CORS_ORIGINS', 'none', { corsOrigins: [] }],
  [
    'OUTFLANK_CORS_ORIGINS',
    'https://A.example:443/, http://b:81',
    { corsOrigins: ['https://a.example', 'http://b:81'] },
  ],
  ['OUTFLANK_WAITING_HOURS', '0.5', { waitingMs: 1_800_000, claimMs: 72 * 3_600_000 }],
  ['OUTFLANK_CLAIM_HOURS', '2', { waitingMs: 24 * 3_600_000, claimMs: 7_200_000 }],
  ['OUTFLANK_LOG_LEVEL', 'debug', { logLevel: 'debug' }],
  ['OUTFLANK_LOG_FORMAT', 'text', { logFormat: 'text' }],
])('reads %s=%s', (name, value, settings) => {
  expect(read({ [name]: value })).toMatchObject(settings);
});

it.each([
  ['OUTFLANK_RATE_LIMIT', 'false'],
  ...['true', '1', '*', '10.0.0.0/33', 'loopback,proxy.example'].map((value) => ['OUTFLANK_TRUST_PROXY', value]),
  ...['a.example', 'https://a.example/b', 'https://*.example', '*,https://a.example', ','].map((value) => [
    'OUTFLANK_CORS_ORIGINS',
    value,
  ]),
  ...['0', '-1', '1d'].map((value) => ['OUTFLANK_WAITING_HOURS', value]),
  ['OUTFLANK_LOG_LEVEL', 'loud'],
  ['OUTFLANK_LOG_FORMAT', 'xml'],
])('refuses %s=%s, naming both', (name, value) => {
  expect(() => read({ [name]: value })).toThrow(UsageError);
  expect(() => read({ [name]: value })).toThrow(`${name} must be`);
  expect(() => read({ [name]: value })).toThrow(`but is "${value}"`);
});
