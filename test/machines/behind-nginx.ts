import type { IncomingMessage } from 'node:http';
import { startFaultyProxy } from '../../libs/event-store/test/faulty-proxy';
import { freePort } from '../../libs/database/src/local/port';
import { startTestServer } from '../server';
import { startNginx } from './nginx';

export type Site = Awaited<ReturnType<typeof startSite>>;

/** Two nodes behind the shipped nginx.conf. The second reaches Postgres through `link`. */
export async function startSite(options: Parameters<typeof startTestServer>[0] = {}) {
  const server = await startTestServer({ trustedProxies: ['127.0.0.1'], ...options });
  const link = await startFaultyProxy(server.databaseUrl);
  const nodes = [server, await server.startNode({}, link.url)];
  const nginx = await startNginx(await freePort(null), [nodes[0].url, nodes[1].url]);

  let arrivals: { node: number; request: IncomingMessage }[] = [];
  for (const [node, { app }] of nodes.entries()) {
    for (const event of ['request', 'upgrade'])
      app.getHttpServer().prependListener(event, (request) => arrivals.push({ node, request }));
  }

  /** The requests that reach the nodes during some work. */
  async function arrivalsDuring(work: () => Promise<unknown>) {
    arrivals = [];
    await work();
    return arrivals;
  }

  const nodesDuring = async (work: () => Promise<unknown>) => (await arrivalsDuring(work)).map(({ node }) => node);

  return {
    url: nginx.url,
    nodes,
    link,
    arrivalsDuring,
    nodesDuring,
    /** A started game that nginx sends to that node. */
    async gameOn(node: number, seats: Parameters<typeof server.game>[0]) {
      for (let tries = 0; tries < 100; tries++) {
        const game = await server.game(seats);
        const [first] = await nodesDuring(async () => (await fetch(`${nginx.url}/v1/games/${game.id}`)).text());
        if (first === node) return game;
      }
      throw new Error(`nginx sent no game to node ${node}.`);
    },
    async stop(): Promise<void> {
      await nginx.stop();
      await server.stop();
      await link.close();
    },
  };
}
