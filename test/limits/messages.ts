// The limits on a socket's message, each with the costliest text of a given size that is known.
import { KB, MB, rulesOf } from './requests';

type MessageLimit = [
  limit: string,
  sizes: [inside: number, past: number, farPast: number],
  message: (size: number) => string,
  refusal: [code: string, namesTheLimit: RegExp],
];

const create = (fields: object) => JSON.stringify({ type: 'command', id: 1, command: 'create', ...fields });

/** The later `body` replaces this one, so all of the filling is parsed and none of it is refused. */
const full = (bytes: number) =>
  `{"body":[${'{},'.repeat(bytes / 3 - 30)}0],${create({ body: {} }).slice(1)}`.padEnd(bytes);

// prettier-ignore
export const MESSAGES: MessageLimit[] = [
  ['a message', [MB, MB + 1, 20 * MB], full, ['too-large', /1 MB/]],
  ['an id', [64, 65, 1e6], (n) => create({ id: 'a'.repeat(n) }), ['invalid-request', /64/]],
  ['an idempotency key', [255, 256, 1e6], (n) => create({ idempotencyKey: 's'.repeat(n) }), ['invalid-request', /255/]],
  ["a game's label", [80, 81, 250_000], (n) => create({ body: { name: '🙂'.repeat(n) } }), ['invalid-request', /80/]],
  ["a game's rules", [64 * KB, 65 * KB, MB - 199], (n) => create({ body: { variant: 'listed', rules: rulesOf(n) } }), ['invalid-request', /64 kB/]],
];

const deep = (depth: number) => `{"a":${'['.repeat(depth)}${']'.repeat(depth)}}`;
const withDeep = (field: string, message: object, depth = 500_000) =>
  `${JSON.stringify({ id: 1, ...message }).slice(0, -1)},"${field}":${deep(depth)}}`;
const CREATE = { type: 'command', command: 'create' };

/** No message that is accepted nests so far, so only what is past the limit is tried. */
export const NESTED_MESSAGES: [field: string, message: string, names: RegExp][] = [
  ['a body, just past the limit', withDeep('body', CREATE, 32), /32 levels/],
  ['a body', withDeep('body', CREATE), /32 levels/],
  ['an idempotency key', withDeep('idempotencyKey', CREATE), /255|32 levels/],
  ["a game's id", withDeep('gameId', { type: 'follow' }), /gameId|32 levels/],
  ["a watch's parameters", withDeep('params', { type: 'watch', topic: 'games' }), /holds no list or other object/],
];
