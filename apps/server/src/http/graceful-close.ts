import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const SWEEP_MS = 25;
/** Leaves time to stop the database within the 30 s that `serve` promises. */
export const GRACE_MS = 15_000;

/**
 * Node closes only the connections that are idle at the moment of closing. One that was still being answered, or
 * that a browser opened ahead of need, would hold the server open until it timed out.
 */
export function closeGracefully(fastify: FastifyInstance): void {
  const { server } = fastify;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  const timers: NodeJS.Timeout[] = [];
  fastify.addHook('preClose', (done) => {
    const sweep = () => {
      server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    };
    timers.push(
      setInterval(sweep, SWEEP_MS),
      setTimeout(() => server.closeAllConnections(), GRACE_MS),
    );
    done();
  });
  fastify.addHook('onClose', (_instance, done) => {
    timers.forEach(clearTimeout);
    done();
  });
}
