import { once } from 'node:events';
import { createServer, type IncomingMessage, request as forward, type ServerResponse } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';

/** What to do to one request. A number passes that many bytes of the answer's body, and then cuts the connection. */
export type Fault =
  | 'cut-before'
  | 'cut-after'
  | 'hang-before'
  | 'go-silent'
  | number
  | { status: number; headers?: Record<string, string>; body?: string };

/**
 * What to do to every WebSocket upgrade. A number refuses it with that status. `strip` sends it on as a plain request,
 * `hang` never answers, `mute` passes the handshake alone, and `one-way` passes only what the server sends.
 */
export type UpgradeFault = number | 'strip' | 'hang' | 'mute' | 'one-way';

/** An upgraded connection. What is sent in a muted direction is lost. */
export interface Tunnel {
  readonly path: string;
  isOpen: boolean;
  isMuted: { toServer: boolean; toClient: boolean };
  cut(): void;
}

/** A loopback proxy in front of a test server. Each request meets the next of `faults`, or none. */
export async function startProxy(target: string) {
  const proxy = {
    url: '',
    target,
    faults: [] as Fault[],
    seen: [] as { path: string; key: string | undefined; at: number }[],
    open: 0,
    upgradeFault: null as UpgradeFault | null,
    /** One for each upgrade, however it went. */
    tunnels: [] as Tunnel[],
    async close(): Promise<void> {
      for (const tunnel of proxy.tunnels) tunnel.cut();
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

  const upgrade = (request: IncomingMessage, client: Socket): void => {
    const fault = proxy.upgradeFault;
    const isMuted = { toServer: fault === 'mute' || fault === 'one-way', toClient: false };
    const tunnel = { path: request.url, isOpen: true, isMuted, cut: () => void client.destroy() };
    proxy.tunnels.push(tunnel);
    client
      .on('error', tunnel.cut)
      .on('end', tunnel.cut)
      .on('close', () => (tunnel.isOpen = false))
      .resume();
    if (fault === 'hang') return;
    if (typeof fault === 'number') return void client.end(`HTTP/1.1 ${fault} Refused\r\ncontent-length: 0\r\n\r\n`);

    const headers = fault === 'strip' ? { host: request.headers.host, connection: 'close' } : request.headers;
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const { hostname, port } = new URL(proxy.target);
    const onward = connect(Number(port), hostname).on('error', tunnel.cut);
    onward.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    client.on('data', (chunk) => isMuted.toServer || onward.write(chunk)).on('close', () => onward.destroy());
    onward.on('end', () => isMuted.toClient || client.end());
    onward.on('data', (chunk) => {
      if (isMuted.toClient) return;
      client.write(fault === 'mute' ? chunk.subarray(0, chunk.indexOf('\r\n\r\n') + 4) : chunk);
      isMuted.toClient = fault === 'mute';
    });
  };

  const server = createServer(relay).on('upgrade', upgrade);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
