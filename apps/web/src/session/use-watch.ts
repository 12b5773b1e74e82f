import { useDocumentVisibility } from '@mantine/hooks';
import type { LiveOptions, OutflankClient } from '@outflank/client';
import { skipToken, useQuery, useQueryClient, type QueryClient, type QueryKey } from '@tanstack/react-query';
import { closeDeadConnections } from './dead-connections';
import { usePlayerToken } from './player';
import { retryFor, server } from './server';
import { useWakeCount } from './use-wake-count';

/** A socket that is replaced at once is not worth an alert. */
const UNSHOWN_OUTAGE_MS = 2000;

/** Starts one of the SDK's watches. */
export type Watch<T> = (client: OutflankClient, options: LiveOptions) => AsyncIterable<T>;

interface Options {
  /** By default, while the tab is visible. While it is false, the value changes only if another part watches it. */
  readonly isLive?: boolean;
  /** By default the player's, whose socket carries their games too. */
  readonly token?: string | undefined;
  /** A change in it starts the watch again, while the former value stays on show. */
  readonly extent?: number;
}

interface Watched<T> {
  readonly data?: T;
  /** An outage, which passes by itself, or a refusal, which has ended the watch. */
  readonly error?: Error | null;
  readonly receivedAt?: number;
}

const show = (queries: QueryClient, key: QueryKey, data: unknown): void =>
  void queries.setQueryData<Watched<unknown>>(key, { data, receivedAt: Date.now() });

const restart = (queries: QueryClient, key: QueryKey): Promise<void> =>
  queries.resetQueries({ queryKey: ['watch', key] });

async function feed<T>(
  queries: QueryClient,
  key: QueryKey,
  watch: Watch<T>,
  token: Options['token'],
  signal: AbortSignal,
) {
  const setError = (error: Error | null): void =>
    void queries.setQueryData<Watched<T>>(key, (known) => ({ ...known, error }));
  const checkTokens = (): void => void queries.invalidateQueries({ queryKey: ['token'] }, { cancelRefetch: false });
  let outage: ReturnType<typeof setTimeout> | undefined;
  const options: LiveOptions = {
    onOutage(error) {
      if (!error) return;
      outage = setTimeout(setError, UNSHOWN_OUTAGE_MS, new Error('Connection lost. Reconnecting…'));
      if (error.code === 'unreachable') closeDeadConnections();
    },
    onConnect(transport) {
      clearTimeout(outage);
      setError(null);
      // The SDK leaves the socket when its token is revoked or suspended, which the page should then say.
      if (transport === 'http') checkTokens();
    },
  };
  const client = server.with({ token, signal, retry: { ...retryFor(false), forMs: Infinity } });
  try {
    for await (const data of watch(client, options)) show(queries, key, data);
  } catch (error) {
    if (signal.aborted) return null;
    setError(error as Error);
    checkTokens();
  } finally {
    clearTimeout(outage);
  }
  return null;
}

/** What is known under a key, without watching it. */
export const useWatched = <T>(key: QueryKey): Watched<T> =>
  useQuery<Watched<T>>({ queryKey: key, queryFn: skipToken }).data ?? {};

/** The latest value of a watch. Parts of a page that give the same key share one. */
export function useWatch<T>(key: QueryKey, watch: Watch<T>, options: Options = {}) {
  const queries = useQueryClient();
  const [isVisible, playerToken] = [useDocumentVisibility() === 'visible', usePlayerToken()];
  const { isLive = isVisible, token = playerToken, extent } = options;
  const wakeCount = useWakeCount();

  // This query never ends by itself. The cache aborts it when the last part that uses it has gone.
  useQuery({
    queryKey: ['watch', key, isLive && [token, extent, wakeCount]],
    enabled: isLive,
    gcTime: 0,
    queryFn: ({ signal }) => feed(queries, key, watch, token, signal),
  });
  const watched = useWatched<T>(key);
  const refetch = () => restart(queries, key);
  return { ...watched, isError: Boolean(watched.error), isPending: !watched.data && !watched.error, refetch };
}

/** Shows a command's answer at once. The watch starts again, since it may have sent a newer value already. */
export function showWatched(queries: QueryClient, key: QueryKey, data: unknown): void {
  show(queries, key, data);
  void restart(queries, key);
}
