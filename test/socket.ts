import { WebSocket, type ClientOptions } from 'ws';
import { until } from './games';

/** `query` starts with its question mark. */
type Options = ClientOptions & { token?: string; query?: string };

export type TestSocket = Awaited<ReturnType<typeof openSocket>>;

/**
 * A socket to a node, once it has been welcomed. `token` goes in the upgrade's header. If the upgrade is refused, it
 * rejects with an error that has the answer's `status`, `headers` and `body`.
 */
export async function openSocket(node: { url: string } | string, { token, query = '', ...options }: Options = {}) {
  const url = typeof node === 'string' ? node : node.url;
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...options.headers };
  const ws = new WebSocket(`${url.replace(/^http/, 'ws')}/v1/socket${query}`, { ...options, headers });
  /** Everything that the server has sent, parsed. */
  const messages = [];
  const waiting = new Map<unknown, (reply) => void>();
  let lastId = 0;

  ws.on('message', (data: Buffer) => {
    const message = JSON.parse(data.toString());
    messages.push(message);
    if (message.type === 'answer' || message.type === 'error') waiting.get(message.id)?.(message);
  });
  const closed = new Promise<{ code: number; reason: string }>((resolve) =>
    ws.on('close', (code, reason) => resolve({ code, reason: reason.toString() })),
  );
  await new Promise((resolve, reject) => {
    ws.once('message', resolve).on('error', reject);
    ws.on('unexpected-response', async (_request, response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const { statusCode: status, headers } = response;
      const body = headers['content-type']?.includes('json') ? JSON.parse(text) : text;
      reject(Object.assign(new Error(`The upgrade was answered with ${status}: ${text}`), { status, headers, body }));
    });
  });

  const send = (message: object) => ws.send(JSON.stringify(message));
  const of = (id: unknown, type?: string) => messages.filter((sent) => sent.id === id && (!type || sent.type === type));
  /** Gives the `answer` or the `error`. The message gets an id unless it has one. */
  const request = ({ id = ++lastId, ...fields }: Record<string, unknown>) => {
    const reply = new Promise<(typeof messages)[number]>((resolve, reject) => {
      waiting.set(id, resolve);
      void closed.then(({ code }) => reject(new Error(`The socket closed with ${code} before it answered.`)));
    });
    send({ id, ...fields });
    return reply;
  };
  const subscribe = async (fields: Record<string, unknown>) => {
    const reply = await request(fields);
    if (reply.type === 'error') throw new Error(`The ${fields.type} was refused: ${JSON.stringify(reply.problem)}`);
    return { id: reply.id, stop: () => send({ type: 'stop', id: reply.id }) };
  };

  return {
    ws,
    messages,
    closed,
    send,
    request,
    /** The messages with this id so far, of one type or of all. */
    of,
    authenticate: (token: string) => request({ type: 'authenticate', token }),
    command: (command: string, gameId?: string, body?: unknown, fields: object = {}) =>
      request({ type: 'command', command, gameId, body, ...fields }),
    /** `follow` and `watch` throw if they are refused. */
    async follow(gameId: string, fields: object = {}) {
      const { id, stop } = await subscribe({ type: 'follow', gameId, ...fields });
      return {
        id,
        stop,
        commands: () => of(id, 'events'),
        events: () => of(id, 'events').flatMap(({ events }) => events),
        ended: () => until(() => of(id, 'end').length > 0),
      };
    },
    async watch(topic: string, params?: object) {
      const { id, stop } = await subscribe({ type: 'watch', topic, params });
      return { id, stop, values: () => of(id, 'update').map(({ data }) => data) };
    },
    async close(): Promise<void> {
      ws.close();
      await closed;
    },
  };
}
