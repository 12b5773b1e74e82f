import { isDeepStrictEqual } from 'node:util';
import { topicNamed, Watches } from '../apps/server/src/socket/watches';
import { Authenticator } from '@outflank/identity';
import { until } from './games';
import type { TestNode } from './server';

const stops: (() => void)[] = [];
export const stopWatches = (): void => stops.splice(0).forEach((stop) => stop());

const withoutAsOf = (body: object) => ({ ...body, asOf: undefined });

/** Opens a watch with no socket, and keeps what it is sent. */
export async function watch(node: TestNode, topic: string, params: Record<string, unknown> = {}, token?: string) {
  const [texts, refusals]: [string[], unknown[]] = [[], []];
  const caller = token === undefined ? undefined : await node.app.get(Authenticator).identify(token);
  const watcher = node.app.get(Watches).watcherOf(topicNamed(topic), params, caller ?? undefined, {
    isOneOfMany: () => false,
    update: (json) => texts.push(json),
    refuse: (refusal) => refusals.push(refusal),
  });
  stops.push(() => watcher.stop());
  await watcher.open();
  const { id, ...query } = params as Record<string, string>;
  const path = `${topicNamed(topic).route.slice('GET '.length).replace(':id', id)}?${new URLSearchParams(query)}`;
  const value = () => JSON.parse(texts.at(-1));
  return {
    texts,
    refusals,
    value,
    /** Waits until the watch shows what its route does. */
    async agrees(): Promise<void> {
      let body;
      const isEqual = async () =>
        isDeepStrictEqual(withoutAsOf((body = await node.get(path, token))), withoutAsOf(value()));
      // The difference says more than the timeout would.
      await until(isEqual, 10_000).catch(() => undefined);
      expect(withoutAsOf(value())).toEqual(withoutAsOf(body));
    },
  };
}

const KINDS = {
  polls: 'AS "seenEvent"',
  games: 'FROM lobby_games g LEFT JOIN',
  tournaments: 'FROM tournament_list t LEFT JOIN',
  progress: 'SELECT id, status, seated FROM',
  seeks: 'AS "playerId", pool FROM seeks',
};

/** Counts a node's queries by kind, until the test's spies are restored. */
export function countQueries({ database }: TestNode) {
  const spy = jest.spyOn(database.pool, 'query');
  const count = (kind: keyof typeof KINDS): number =>
    spy.mock.calls.filter(([query]: [string | { text: string }]) =>
      (typeof query === 'string' ? query : query.text).includes(KINDS[kind]),
    ).length;
  const reads = () => count('games') + count('tournaments') + count('progress');
  return {
    count,
    /** How many lists those of the lobby have read. */
    lists: (): number =>
      spy.mock.calls.reduce(
        (sum, [{ text, values }]) => sum + (text?.includes(KINDS.games) ? (values[14]?.length ?? 1) : 0),
        0,
      ),
    reset: () => void spy.mockClear(),
    /** Waits until several polls in a row have led to no read. */
    async settled(): Promise<void> {
      for (let before = -1; before !== reads();) {
        before = reads();
        const polls = count('polls');
        await until(() => count('polls') >= polls + 3);
      }
    },
  };
}
