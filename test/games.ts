import { setTimeout as sleep } from 'node:timers/promises';
import type { OutflankClient } from '@outflank/client';
import { EventStore } from '@outflank/event-store';
import { ROOT_ADMIN_ID } from '@outflank/identity';
import { reversi } from '@outflank/reversi';
import { Catalogue } from '@outflank/rules';
import { resolveDefinition, Variants } from '@outflank/variants';
import type { TestNode } from './server';

/** The shortest kind of game: black takes every disc, and GameEnded is event 14. */
export const WIPE_OUT = ['f5', 'd6', 'c5', 'f6', 'e7', 'f4', 'g5', 'e6', 'e3'];

/** Black can play c1 and c3 in either order. White, in between, can only pass. */
export const WHITE_IS_STUCK = { 'start-position': { board: ['XO..', '....', 'XO..'] } };

export const typesOf = ({ events }) => events.map(({ type }) => type);

export async function twoPlayers(node: TestNode) {
  return { black: await node.player('Ada'), white: await node.player('Bo') };
}

/** What a node has loaded after a module was taken away. */
export function catalogueWithout(moduleId: string): Catalogue {
  return new Catalogue([{ ...reversi, variants: [], modules: reversi.modules.filter(({ id }) => id !== moduleId) }]);
}

/** Publishes the next revision of a variant as an admin, without the check: it is quick, and lets faulty rules in. */
export async function publish({ app }: TestNode, definition: { name: string; [field: string]: unknown }) {
  const variants = app.get(Variants);
  const variant = await resolveDefinition(definition, app.get(Catalogue), variants);
  await variants.publish(definition.name, variant, {
    current: await variants.find(definition.name),
    actor: ROOT_ADMIN_ID,
  });
}

/** Changes the log as only the database's owner can. */
export function tamper({ database }: TestNode, sql: string, values: unknown[] = []) {
  return database.dataSource.transaction(async (manager) => {
    await manager.query('SET LOCAL session_replication_role = replica');
    await manager.query(sql, values);
  });
}

export async function until(condition: () => unknown, limitMs = 20_000): Promise<void> {
  const deadline = Date.now() + limitMs;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${condition}`);
    await sleep(10);
  }
}

/** Waits for the node's own projections, and does none of their work. */
export const untilProjected = ({ analytics }: OutflankClient): Promise<void> =>
  until(async () => (await analytics.status()).projections.every(({ lag }) => lag === 0));

/** Makes a true race: the log stays locked until every request has been decided and is waiting to append. */
export async function race<T>(nodes: TestNode[], requests: (() => Promise<T>)[]): Promise<T[]> {
  const appends = nodes.map(({ app }) => jest.spyOn(app.get(EventStore), 'append'));
  try {
    const answers = await nodes[0].database.dataSource.transaction(async (manager) => {
      await manager.query('LOCK event_log_lock');
      const sent = requests.map((send) => send());
      await until(() => appends.flatMap((spy) => spy.mock.calls).length === requests.length);
      // Across nodes, a race shows only if it lasts longer than a query does, even on a busy machine.
      await sleep(200);
      return sent;
    });
    return await Promise.all(answers);
  } finally {
    for (const spy of appends) spy.mockRestore();
  }
}

/** A started game's state. Each seat, in order, gets a bot by its id or else the creator, given as `null`. */
export async function gameWithBots(node: TestNode, { token }, seats: Record<string, string | null>, body: object = {}) {
  let { state } = await node.post('/v1/games', token, body);
  for (const [seat, bot] of Object.entries(seats)) {
    const [action, fields] = bot === null ? ['join', { seat }] : ['bots', { seat, bot }];
    ({ state } = await node.post(`/v1/games/${state.id}/${action}`, token, fields));
  }
  return state;
}

/** A game's first state that is seen to meet a condition; by default, its last. */
export async function stateWhen(node: TestNode, { id }, holds = (state) => state.status === 'ended', limitMs?: number) {
  let state;
  await until(async () => holds((state = await node.get(`/v1/games/${id}`))), limitMs);
  return state;
}

/** The commands of a game's events, as `Play` or `Timeout`, one for each event. */
export async function commandsOf(node: TestNode, { id }): Promise<string[]> {
  return (await node.get(`/v1/games/${id}/events`)).events.map(({ command }) => command.type);
}

/** A transcript of the first plies of WIPE_OUT, many times over. Within one file, each is a game of its own. */
export const copiesOf = (plies: number, count: number): string =>
  `${WIPE_OUT.slice(0, plies).join('')}\n`.repeat(count);

/** How many games the log has begun, and how many it has ended. */
export async function gamesInLog({ database }: Pick<TestNode, 'database'>): Promise<{ begun: number; ended: number }> {
  const { rows } = await database.pool.query(`
    SELECT count(*) FILTER (WHERE type = 'GameCreated')::int AS begun,
           count(*) FILTER (WHERE type = 'GameEnded')::int AS ended
    FROM events`);
  return rows[0];
}
