import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A loopback TCP proxy to a test server, which can stop passing bytes without closing anything. */
export async function startNetwork(target: string, { delayMs = 0, refusesSockets = false } = {}) {
  const { hostname, port } = new URL(target);
  const sockets = new Set<Socket>();
  let held: (() => void)[] = [];
  let dead = new Set<Socket>();
  let dropped: 'both' | 'answers' | null = null;

  function pass(from: Socket, to: Socket, isAnswer: boolean): void {
    const carry = (deliver: () => void): void => {
      if (dead.has(from)) return;
      if (dropped === 'both' || (dropped && isAnswer)) held.push(deliver);
      else setTimeout(deliver, delayMs);
    };
    sockets.add(from);
    from.on('data', (chunk) => {
      if (refusesSockets && String(chunk).startsWith('GET /v1/socket')) from.end('HTTP/1.1 400 Bad Request\r\n\r\n');
      else carry(() => to.write(chunk));
    });
    from.on('close', () => carry(() => to.end())).on('error', () => undefined);
  }

  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    pass(near, far, false);
    pass(far, near, true);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    drop: (what: 'both' | 'answers' = 'both') => void (dropped = what),
    /** As when a phone changes network: every connection so far stays silent for good, and new ones work. */
    replace(): void {
      [dead, held, dropped] = [new Set(sockets), [], null];
    },
    close(): void {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
