import type { Chance } from '@outflank/rules';
import { until } from '../games';
import type { Crowd } from './crowd';
import type { NodeName, Site } from './site';

const RECOVERY_MS = 120_000;

export interface Scene {
  site: Site;
  crowd: Crowd;
  chance: Chance;
}

async function kill({ site, crowd }: Scene, name: NodeName): Promise<void> {
  const { unanswered } = crowd.tally;
  const node = site.nodes[name];
  await node.stop('SIGKILL');
  expect(node.child.signalCode).toBe('SIGKILL');
  await until(() => crowd.tally.unanswered > unanswered);
  await site.start(name);
}

async function crashPostgres({ site }: Scene, meanwhile?: () => Promise<void>): Promise<void> {
  const before = site.recoveries();
  site.killPostgres();
  await meanwhile?.();
  await until(() => site.recoveries() > before, RECOVERY_MS);
  await until(async () => (await fetch(`${site.nodes.keeper.url}/health/ready`)).ok, RECOVERY_MS);
}

/** Each strikes while commands are under way, fails unless it has struck, and ends with both nodes running. */
export const FAULTS: Record<string, (scene: Scene) => Promise<void>> = {
  async 'kill -9 of a node'(scene) {
    await scene.crowd.commandTo('keeper');
    await kill(scene, 'keeper');
  },

  async 'kill -9 of a node between its commit and its answer'(scene) {
    await (await scene.site.proxy.nextAppend()).deliver();
    await kill(scene, 'guest');
  },

  async 'kill -9 of Postgres'(scene) {
    await scene.crowd.commandTo('guest');
    await crashPostgres(scene);
  },

  async 'kill -9 of Postgres and of the node that keeps it'(scene) {
    await scene.crowd.commandTo('keeper');
    await crashPostgres(scene, () => kill(scene, 'keeper'));
  },

  // The keeper takes Postgres with it, so the guest also meets a clean shutdown of its database.
  async SIGTERM({ site, crowd, chance }) {
    const name = chance.pick(['keeper', 'guest'] as const);
    await crowd.commandTo(name);
    const { code, stderr } = await site.nodes[name].stop('SIGTERM');
    if (code !== 0) throw new Error(`The ${name} exited with ${code}: ${stderr.slice(-2000)}`);
    await site.start(name);
  },

  async 'a connection cut before the commit'({ site }) {
    (await site.proxy.nextAppend()).cut();
  },

  async 'a connection cut after the commit'({ site }) {
    const append = await site.proxy.nextAppend();
    await append.deliver();
    append.cut();
  },

  async 'a connection cut, whose commit arrives after later ones'({ site, crowd }) {
    const append = await site.proxy.nextAppend();
    append.cut();
    await crowd.acknowledged(20);
    await append.deliver();
  },
};
