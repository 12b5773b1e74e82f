/** What a browser keeps open to one server over HTTP/1.1. */
const CONNECTIONS = 6;
const WAIT_MS = 2000;

/**
 * After a change of network a browser's idle connections are dead, but it goes on using them, each for one request
 * that hangs. This takes them all at once, and abandoning a request closes its connection.
 */
export function closeDeadConnections(): void {
  const signal = AbortSignal.timeout(WAIT_MS);
  for (let sent = 0; sent < CONNECTIONS; sent++)
    fetch('/health/live', { method: 'HEAD', cache: 'no-store', signal }).catch(() => undefined);
}
