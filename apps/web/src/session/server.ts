import { OutflankClient } from '@outflank/client';

/** The Date header has whole seconds, so a smaller difference says nothing about this device's clock. */
const NOTICEABLE_MS = 2000;
let skewMs = 0;

async function send(request: Request): Promise<Response> {
  const sentAt = Date.now();
  const response = await fetch(request);
  const seen = Date.parse(response.headers.get('date') ?? '') + 500 - Date.now();
  if (Date.now() - sentAt < NOTICEABLE_MS / 2 && Math.abs(seen - skewMs) > NOTICEABLE_MS) skewMs = seen;
  return response;
}

/** The server that sent this page, with no token. A person would rather see a failure than wait long. */
export const server = new OutflankClient({
  url: location.origin,
  transport: 'auto',
  retry: { forMs: 8000 },
  fetch: send,
});

/** A running clock calls for quick tries, since it counts again from the moment that the server is back. */
export const retryFor = (isOnTheClock: boolean) => ({ longestDelayMs: isOnTheClock ? 400 : 2000 });

/** The server's time, by which deadlines are set, even where this device's clock is wrong. */
export const serverNow = (): number => Date.now() + skewMs;
