// The limits on a request, each with the costliest input of a given size that is known.
export interface Request {
  /** A POST where there is a body, and otherwise a GET. */
  path: string;
  body?: unknown;
  headers?: Record<string, string>;
  as?: 'admin' | 'player';
}

type RequestLimit = [
  limit: string,
  sizes: [inside: number, past: number, farPast: number],
  request: (size: number) => Request,
  refusal: [status: number, code: string, namesTheLimit: RegExp],
];

export const [KB, MB] = [2 ** 10, 2 ** 20];
export const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, n) => make(n));

const invalid = (message: RegExp): RequestLimit[3] => [400, 'invalid-request', message];
const tooLarge = (message: RegExp): RequestLimit[3] => [413, 'too-large', message];
const badVariant = (message: RegExp): RequestLimit[3] => [422, 'invalid-variant', message];

const preview = (body: object, as?: 'admin'): Request => ({ path: '/v1/preview', body, as });
const define = (fields: object) => preview({ definition: { extends: 'standard', ...fields } }, 'admin');
const forbid = (expression: string) => define({ rules: { 'forbid-when': { expression } } });
const create = (body: object, headers = {}): Request => ({ path: '/v1/games', body, headers, as: 'player' });
const page = (path: string) => (size: number) => ({ path: `${path}=${size}`, as: 'admin' as const });
const openings = (count: number, line = 'f5') => ({ 'opening-list': { lines: times(count, () => line) } });
/** Rules that come to just under so many bytes. */
export const rulesOf = (bytes: number) => openings(Math.floor((bytes - 40) / 5));

/** A later key replaces an earlier one, so all of the filling is parsed and none of it is refused. */
const fullBody = (bytes: number) => `{"name":[${'{},'.repeat(bytes / 3 - 10)}0],"name":"Ada"}`.padEnd(bytes);
const nested = (depth: number) => `{"definition":${'{"a":'.repeat(depth - 1)}0${'}'.repeat(depth)}`;
const sum = (terms: number) => `[${times(terms, () => 1).join()}].exists(n, n + n + n + n + n < 0)`;
const workers = { blue: ['a1', 'e1'], white: ['a5', 'e5'] };
const HERMES = { extends: 'santorini', rules: { hermes: { seat: 'blue' }, 'start-position': { workers } } };
/** A turn of Hermes has no limit on its moves. */
const backAndForth = (moves: number) => times(moves, (n) => (n % 2 ? 'move a2 a1' : 'move a1 a2'));

function upload(body: string | Buffer, type: string): Request {
  return { path: '/v1/imports?dryRun=true', body, headers: { 'content-type': type }, as: 'admin' };
}

/** A file over the limit is declared but not sent: the server hangs up, and a sender could miss the response. */
function file(bytes: number): Request {
  const request = upload(Buffer.alloc(bytes > 100 * MB ? KB : bytes, 'f5d6\n'), 'text/plain');
  return { ...request, headers: { ...request.headers, 'content-length': String(bytes) } };
}

function form(files: number): Request {
  const part = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nf5d6\r\n';
  return upload(`${part.repeat(files)}--b--\r\n`, 'multipart/form-data; boundary=b');
}

// prettier-ignore
export const REQUESTS: RequestLimit[] = [
  ['a body', [MB, MB + 1, 20 * MB], (n) => ({ path: '/v1/players', body: fullBody(n) }), tooLarge(/1 MB/)],
  ['nesting in a body', [32, 33, 170_000], (n) => ({ path: '/v1/variant-checks', body: nested(n), as: 'admin' }), invalid(/32 levels/)],
  ['headers', [15 * KB, 16 * KB, 32 * KB], (n) => ({ path: '/v1/bots', headers: { filler: 'x'.repeat(n) } }), tooLarge(/16 kB/)],
  ['a URL', [15 * KB, 16 * KB, 32 * KB], (n) => ({ path: `/v1/games?limit=1${'&'.repeat(n)}` }), tooLarge(/16 kB/)],
  ['a name', [80, 81, 250_000], (n) => ({ path: '/v1/players', body: { name: '🙂'.repeat(n) } }), invalid(/80/)],
  ["a game's label", [80, 81, 250_000], (n) => create({ name: '🙂'.repeat(n) }), invalid(/80/)],
  ['an idempotency key', [255, 256, 15_000], (n) => create({}, { 'idempotency-key': 'k'.repeat(n) }), invalid(/255/)],
  ["a game's rules", [64 * KB, 65 * KB, MB - 99], (n) => create({ variant: 'listed', rules: rulesOf(n) }), invalid(/64 kB/)],
  ["a preview's rules", [63 * KB, 65 * KB, MB - 99], (n) => preview({ rules: rulesOf(n) }), tooLarge(/most is 64/)],
  ["a preview's moves", [5000, 5001, 70_000], (n) => preview({ definition: HERMES, moves: backAndForth(n) }), invalid(/5,?000/)],
  ['a page of games', [1000, 1001, 1e15], page('/v1/games?limit'), invalid(/1,?000/)],
  ['a page of events', [1000, 1001, 1e15], page('/v1/events?limit'), invalid(/1,?000/)],
  ['a page of positions', [1000, 1001, 1e15], page('/v1/analytics/positions?variant=standard&moves=f5&limit'), invalid(/1,?000/)],
  ['players in results', [1000, 1001, 1e15], page('/v1/analytics/results?groupBy=player&players'), invalid(/1,?000/)],
  ['a row of SQL', [7 * MB, 9 * MB, 50 * MB], (n) => sql(`SELECT repeat('x', ${n})`), tooLarge(/8 MB/)],
  ["a variant's name", [80, 81, 1e6], (n) => define({ name: 'a'.repeat(n) }), badVariant(/80/)],
  ['a title', [80, 81, 1e6], (n) => define({ title: 'a'.repeat(n) }), badVariant(/80/)],
  ['a description', [2000, 2001, 1e6], (n) => define({ description: 'a'.repeat(n) }), badVariant(/2,?000/)],
  ['modules', [60, 65, 20_000], (n) => define({ rules: Object.fromEntries(times(n, (k) => [`forbid-when:${k}`, { expression: 'false' }])) }), badVariant(/64/)],
  ["a board's side", [26, 27, 1e9], (n) => define({ rules: { 'board-size': { rows: n, columns: n } } }), badVariant(/26/)],
  ['listed openings', [25_000, 25_001, 200_000], (n) => define({ rules: openings(n) }), badVariant(/25,?000/)],
  ['the text of listed openings', [22_222, 22_223, 45_000], (n) => define({ rules: openings(n, 'f5d6c3d3c4f4f6f3e6') }), badVariant(/400,?000|25,?000/)],
  ["an expression's length", [1000, 1001, 1e6], (n) => forbid('false'.padEnd(n)), badVariant(/1,?000/)],
  ["an expression's nesting", [31, 33, 490], (n) => forbid(`${'('.repeat(n)}false${')'.repeat(n)}`), badVariant(/32/)],
  ["an expression's steps", [38, 45, 450], (n) => forbid(sum(n)), badVariant(/500/)],
  ['games in a playtest', [100_000, 100_001, 1e15], (games) => ({ path: '/v1/playtests', body: { variant: 'standard', games }, as: 'admin' }), invalid(/100,?000/)],
  ['an upload', [100 * MB, 100 * MB + 1, 1e12], file, tooLarge(/100 MB/)],
  ['files in an upload', [10_000, 10_001, 100_000], form, tooLarge(/10,000 files/)],
];

export function sql(text: string): Request {
  return { path: '/v1/analytics/sql', body: { sql: text }, as: 'admin' };
}
