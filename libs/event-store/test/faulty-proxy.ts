import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** What the proxy can do to the connection that carries an append. */
export interface Interception {
  /** Passes the append on, and resolves when Postgres has finished with it. The answer never reaches the caller. */
  deliver(): Promise<void>;
  /** Breaks the caller's side only, so Postgres does not learn of it. */
  cut(): void;
}

const READY_FOR_QUERY = Buffer.from('Z\0\0\0\x05I');

/** A loopback proxy in front of the test cluster. */
export async function startFaultyProxy(databaseUrl: string) {
  let target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let intercept: ((interception: Interception) => void) | null = null;
  let down = false;
  let silent = false;

  const track = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket
      .setNoDelay()
      .on('error', () => socket.destroy())
      .on('close', () => sockets.delete(socket));
  };

  const proxy = createServer((caller) => {
    if (down) return void caller.destroy();
    if (silent) return void track(caller).pause();
    const postgres = track(connect(Number(target.port), target.hostname));
    let intercepted = false;
    postgres.on('data', (chunk) => intercepted || caller.write(chunk)).on('close', () => caller.destroy());
    track(caller).on('close', () => intercepted || postgres.destroy());
    caller.on('data', (chunk) => {
      if (intercepted) return;
      if (!intercept || !chunk.includes('append_events')) return void postgres.write(chunk);
      intercepted = true;
      intercept({
        cut: () => caller.destroy(),
        deliver: () =>
          new Promise((resolve) => {
            postgres.on('data', (answer) => answer.includes(READY_FOR_QUERY) && resolve()).write(chunk);
          }),
      });
      intercept = null;
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(databaseUrl);
  url.port = String((proxy.address() as AddressInfo).port);

  const setDown = (value: boolean): void => {
    down = value;
    if (down) for (const socket of sockets) socket.destroy();
  };

  return {
    url: url.href,
    /** Holds back the next append. */
    nextAppend: () => new Promise<Interception>((resolve) => (intercept = resolve)),
    /** While down, the proxy drops every connection, old or new. */
    setDown,
    /** While silent, it accepts connections and forwards nothing. Those connections never recover. */
    setSilent(value: boolean): void {
      silent = value;
      if (silent) for (const socket of sockets) socket.pause();
    },
    /** New connections go to another server, as when a name or an address moves in a failover. */
    pointAt(otherUrl: string): void {
      target = new URL(otherUrl);
    },
    async close(): Promise<void> {
      setDown(true);
      await once(proxy.close(), 'close');
    },
  };
}
