import type { Chance } from '@outflank/rules';
import { until } from '../games';
import type { SimulatedClients } from './simulated-clients';
import type { NodeName, Deployment } from './deployment';

const RECOVERY_MS = 120_000;

export interface FaultContext {
  deployment: Deployment;
  clients: SimulatedClients;
  chance: Chance;
}

async function kill({ deployment, clients }: FaultContext, name: NodeName): Promise<void> {
  const { unanswered } = clients;
  const node = deployment.nodes[name];
  await node.stop('SIGKILL');
  expect(node.child.signalCode).toBe('SIGKILL');
  await until(() => clients.unanswered > unanswered);
  await deployment.start(name);
}

async function crashPostgres({ deployment }: FaultContext, meanwhile?: () => Promise<void>): Promise<void> {
  const before = deployment.recoveries();
  deployment.killPostgres();
  await meanwhile?.();
  await until(() => deployment.recoveries() > before, RECOVERY_MS);
  await until(async () => (await fetch(`${deployment.nodes.local.url}/health/ready`)).ok, RECOVERY_MS);
}

/** Each is injected while commands are under way, fails if it had no effect, and ends with both nodes running. */
export const FAULTS: Record<string, (context: FaultContext) => Promise<void>> = {
  async 'kill -9 of a node'(context) {
    await context.clients.commandTo('local');
    await kill(context, 'local');
  },

  async 'kill -9 of a node between its commit and its answer'(context) {
    await (await context.deployment.proxy.nextAppend()).deliver();
    await kill(context, 'remote');
  },

  async 'kill -9 of Postgres'(context) {
    await context.clients.commandTo('remote');
    await crashPostgres(context);
  },

  async 'kill -9 of Postgres and of the node that runs it'(context) {
    await context.clients.commandTo('local');
    await crashPostgres(context, () => kill(context, 'local'));
  },

  // The local node stops Postgres as it exits, so the remote node also sees a clean shutdown of its database.
  async SIGTERM({ deployment, clients, chance }) {
    const name = chance.pick(['local', 'remote'] as const);
    await clients.commandTo(name);
    const { code, stderr } = await deployment.nodes[name].stop('SIGTERM');
    if (code !== 0) throw new Error(`The ${name} node exited with ${code}: ${stderr.slice(-2000)}`);
    await deployment.start(name);
  },

  async 'a connection cut before the commit'({ deployment }) {
    (await deployment.proxy.nextAppend()).cut();
  },

  async 'a connection cut after the commit'({ deployment }) {
    const append = await deployment.proxy.nextAppend();
    await append.deliver();
    append.cut();
  },

  async 'a connection cut, whose commit arrives after later ones'({ deployment, clients }) {
    const append = await deployment.proxy.nextAppend();
    append.cut();
    await clients.acknowledged(20);
    await append.deliver();
  },

  async "a client's socket cut between a commit and its answer"({ clients }) {
    await clients.sockets.cutBeforeAnswer();
  },
};
