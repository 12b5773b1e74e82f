import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Database } from '@outflank/database';
import { createServer, schemas, type ServerOptions } from '../apps/server/src';
import { createTestDatabase } from './database';

export const ADMIN_TOKEN = 'admin-token-for-tests-0123456789abcdef';

/** Lets worker threads run the TypeScript sources. */
export const FROM_SOURCE = { execArgv: ['--require', require.resolve('./load-typescript.js')] };

export interface CallOptions {
  token?: string;
  /** Sent as JSON. */
  body?: unknown;
  /** Sent as it is, with no content type unless `headers` gives one. */
  raw?: string | Buffer;
  headers?: Record<string, string>;
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
export type TestNode = Awaited<ReturnType<typeof startNode>>;

type Seats = Record<string, { token: string }>;
type NodeOptions = Partial<Omit<ServerOptions, 'database'>>;

/** A server on a fresh database, listening on a free loopback port. `stop` ends every node and drops the database. */
export async function startTestServer(options: NodeOptions = {}) {
  const { database, url: databaseUrl, drop } = await createTestDatabase(schemas);
  const first = await startNode(database, options);
  const nodes = [first];
  return {
    ...first,
    databaseUrl,
    /** Another node on the same database, with its own connections and caches. It also stands for a restart. */
    async startNode(overrides: NodeOptions = {}, url = databaseUrl): Promise<TestNode> {
      const node = await startNode(await Database.open({ url, schemas }), { ...options, ...overrides });
      nodes.push(node);
      return node;
    },
    async stop(): Promise<void> {
      await Promise.all(nodes.map((node) => node.close()));
      await drop();
    },
  };
}

/** A node on a database that the caller has opened. Closing the node closes that too. */
export async function startNode(database: Database, options: NodeOptions = {}) {
  const logs: string[] = [];
  const record = (...parts: unknown[]) => void logs.push(parts.join(' '));
  const logger = { log: () => undefined, warn: record, error: record, fatal: record };
  const checks = { ...FROM_SOURCE, ...options.checks };
  // At a low priority, a thread would hardly run beside the other test files.
  const bots = { ...FROM_SOURCE, niceness: { seats: 0, advice: 0 }, ...options.bots };
  const app: NestFastifyApplication = await createServer({
    adminToken: ADMIN_TOKEN,
    logger,
    ...options,
    checks,
    trials: { ...FROM_SOURCE, ...options.trials },
    bots,
    // A busy machine would stall the node, and add events to timed games.
    games: { stallMs: 60_000, ...options.games },
    // Other tests keep the cores busy, and would starve a thread of a lower priority.
    playtests: { ...FROM_SOURCE, niceness: 0, ...options.playtests },
    backtests: { ...FROM_SOURCE, niceness: 0, ...options.backtests },
    imports: { ...FROM_SOURCE, niceness: 0, ...options.imports },
    exports: { ...FROM_SOURCE, niceness: 0, ...options.exports },
    database,
  });
  await app.listen(0, '127.0.0.1');
  const url = await app.getUrl();

  const succeed = async (method: string, path: string, request: CallOptions) => {
    const { status, body, text } = await call(method, url + path, request);
    if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${text}`);
    return body;
  };
  const post = (path: string, token?: string, body?: unknown) => succeed('POST', path, { token, body });
  /** A started game's state. `seats` maps each seat to its player, and the first one creates it. */
  const game = async (seats: Seats, body: object = {}) => {
    const [[seat, creator], ...others] = Object.entries(seats);
    let { state } = await post('/v1/games', creator.token, { ...body, seat });
    for (const [other, { token }] of others)
      ({ state } = await post(`/v1/games/${state.id}/join`, token, { seat: other }));
    return state;
  };
  /** Plays on from a state, and gives the state after each move or `pass`. */
  const play = async (from: { id: string; turn: string }, seats: Seats, moves: readonly string[]) => {
    const states = [];
    for (const move of moves) {
      const [action, body] = move === 'pass' ? ['pass', {}] : ['play', { move }];
      const { token } = seats[(states.at(-1) ?? from).turn];
      states.push((await post(`/v1/games/${from.id}/${action}`, token, body)).state);
    }
    return states;
  };
  let closing: Promise<void> | undefined;

  return {
    app,
    url,
    database,
    /** Warnings and errors. Nest has one logger a process, so they go to the node that started last. */
    logs,
    call: (method: string, path: string, request?: CallOptions) => call(method, url + path, request),
    /** `get` and `post` give the body, and throw unless the request succeeded. */
    get: (path: string, token?: string) => succeed('GET', path, { token }),
    post,
    game,
    play,
    /** As the admin. Gives the whole answer, whatever its status. */
    putVariant: (name: string, body: object) => call('PUT', `${url}/v1/variants/${name}`, { token: ADMIN_TOKEN, body }),
    player: (name = 'Ada') => post('/v1/players', undefined, { name }),
    key: (role: 'admin' | 'analyst') => post('/v1/keys', ADMIN_TOKEN, { role, name: `test ${role}` }),
    /** Stops this node alone. */
    close: () => (closing ??= app.close().then(() => database.close())),
  };
}

/** `body` is the parsed JSON, if the answer is JSON. */
export async function call(method: string, url: string, { token, body, raw, headers }: CallOptions = {}) {
  const response = await fetch(url, {
    method,
    body: raw === undefined ? JSON.stringify(body) : Buffer.from(raw),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...headers,
    },
  });
  const text = await response.text();
  const isJson = text !== '' && /[/+]json\b/.test(response.headers.get('content-type') ?? '');
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    text,
    body: isJson ? JSON.parse(text) : undefined,
  };
}

/** For `expect(answer).toMatchObject(problem(404, 'not-found'))`. */
export function problem(status: number, code: string, fields: object = {}) {
  return {
    status,
    headers: { 'content-type': expect.stringContaining('application/problem+json') },
    body: { status, code, detail: expect.any(String), ...fields },
  };
}
