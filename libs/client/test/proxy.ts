import { once } from 'node:events';
import { createServer, type IncomingMessage, request as forward, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** What to do to one request. A number passes that many bytes of the answer's body, and then cuts the connection. */
export type Fault =
  | 'cut-before'
  | 'cut-after'
  | 'hang-before'
  | 'go-silent'
  | number
  | { status: number; headers?: Record<string, string>; body?: string };

/** A loopback proxy in front of a test server. Each request meets the next of `faults`, or none. */
export async function startProxy(target: string) {
  const proxy = {
    url: '',
    target,
    faults: [] as Fault[],
    seen: [] as { path: string; key: string | undefined; at: number }[],
    open: 0,
    async close(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };

  const relay = (request: IncomingMessage, response: ServerResponse): void => {
    const fault = proxy.faults.shift();
    proxy.seen.push({ path: request.url, key: request.headers['idempotency-key'], at: performance.now() });
    proxy.open++;
    response.on('close', () => proxy.open--);
    if (fault === 'cut-before') return void response.destroy();
    if (fault === 'hang-before') return;
    if (typeof fault === 'object') return void response.writeHead(fault.status, fault.headers).end(fault.body);

    const options = { method: request.method, headers: request.headers, agent: false };
    const onward = forward(proxy.target + request.url, options, (answer) => {
      answer.on('error', () => response.destroy());
      if (fault === 'cut-after') return void response.destroy();
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      if (fault === undefined) answer.pipe(response);
      if (typeof fault !== 'number') return;
      let left = fault;
      answer.on('data', (chunk) => {
        if (left > 0) response.write(chunk.subarray(0, left), () => left <= 0 && response.socket?.end());
        left -= chunk.length;
      });
    });
    response.on('close', () => onward.destroy());
    request.pipe(onward.on('error', () => response.destroy()));
  };

  const server = createServer(relay);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
