import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';
import { readText, writePrivately } from './files';
import type { PostgresDir } from './postgres-dir';

export const LOOPBACK = '127.0.0.1';

// Below the ports that systems give to outgoing connections, one of which could take ours while Postgres is down.
const [LOWEST, HIGHEST] = [15_432, 29_999];

export function rememberedPort(dir: PostgresDir): number | null {
  const port = Number(readText(dir.portFile));
  return Number.isInteger(port) && port > 0 && port < 65_536 ? port : null;
}

export function rememberPort(dir: PostgresDir, port: number): void {
  if (rememberedPort(dir) !== port) writePrivately(dir.portFile, String(port));
}

export async function freePort(preferred: number | null): Promise<number> {
  if (preferred && (await isFree(preferred))) return preferred;
  for (let tries = 0; tries < 100; tries++) {
    const port = randomInt(LOWEST, HIGHEST + 1);
    if (await isFree(port)) return port;
  }
  throw new Error(`The local database could not listen on ${LOOPBACK} at any port from ${LOWEST} to ${HIGHEST}.`);
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer((socket) => socket.destroy()).once('error', () => resolve(false));
    probe.listen({ port, host: LOOPBACK, exclusive: true }, () => probe.close(() => resolve(true)));
  });
}
