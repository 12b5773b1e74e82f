import { once } from 'node:events';
import type { Writable } from 'node:stream';

export const STREAM_SETTINGS = Symbol('stream settings');

export interface StreamSettings {
  /** Keeps proxies from closing a quiet stream, and shows when a reader has vanished. */
  readonly heartbeatMs?: number;
  /** How long a reader may stall before it is dropped. It can resume where it stopped. */
  readonly stallMs?: number;
  /** How many streams a node keeps open. Each takes a file descriptor, and the database and the players need theirs. */
  readonly maxConcurrent?: number;
}

export interface StreamMessage {
  readonly id: number;
  /** One line. */
  readonly json: string;
}

export const HEARTBEAT_MS = 15_000;
/** A player whose clock runs must learn of a dead connection within seconds. Other connections are left cheap. */
export const TIMED_HEARTBEAT_MS = 2000;
export const STALL_MS = 10_000;
const HEARTBEAT = ': heartbeat\n\n';

/** Writes server-sent events until they end or the reader goes. It takes the next only when the reader has room. */
export async function sendEventStream(
  response: Writable,
  messages: (signal: AbortSignal) => AsyncIterable<StreamMessage>,
  { heartbeatMs = HEARTBEAT_MS, stallMs = STALL_MS }: StreamSettings,
): Promise<void> {
  if (response.destroyed) return;
  const disconnected = new AbortController();
  response.once('close', () => disconnected.abort());

  const waitOrDrop = async (progress: 'drain' | 'finish'): Promise<void> => {
    const stalled = setTimeout(() => response.destroy(), stallMs);
    // It rejects when the reader disconnects, which ends the messages too.
    await once(response, progress, { signal: disconnected.signal }).catch(() => undefined);
    clearTimeout(stalled);
  };
  const send = async (text: string): Promise<void> => {
    if (!response.destroyed && !response.write(text)) await waitOrDrop('drain');
  };

  const heartbeat = setInterval(() => void send(HEARTBEAT), heartbeatMs);
  try {
    // Flushes the headers, so that a reader with nothing to catch up on knows that it is connected.
    await send(HEARTBEAT);
    for await (const { id, json } of messages(disconnected.signal)) await send(`id: ${id}\ndata: ${json}\n\n`);
  } finally {
    clearInterval(heartbeat);
  }
  response.end();
  await waitOrDrop('finish');
}
