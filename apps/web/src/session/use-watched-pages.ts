import type { OutflankClient } from '@outflank/client';
import { hashKey, type QueryKey } from '@tanstack/react-query';
import { useState } from 'react';
import { useWatch, type Watch } from './use-watch';

const FIRST_ROWS = 8;
const MORE_ROWS = 100;

interface Source<Page> {
  readonly watch: (limit: number) => Watch<Page>;
  readonly read: (client: OutflankClient, page: { limit: number; after: string }) => Promise<Page>;
  readonly firstRows?: number | undefined;
  readonly token?: string | undefined;
}

/** A list with "Show more". Its first rows and the next hundred are watched, and the rest read whenever those change. */
export function useWatchedPages<Page extends { readonly next: string | null }>(
  key: QueryKey,
  { watch, read, firstRows = FIRST_ROWS, token }: Source<Page>,
) {
  const list = hashKey(key);
  const [asked, setAsked] = useState({ list, extent: 0 });
  const extent = asked.list === list ? asked.extent : 0;
  const query = useWatch(
    key,
    async function* (client, options) {
      for await (const first of watch(firstRows + (extent && MORE_ROWS))(client, options)) {
        const pages: Page[] = [first];
        for (let after = first.next; after && pages.length < extent; after = pages.at(-1)?.next ?? null)
          pages.push(await read(client, { limit: MORE_ROWS, after }));
        yield { pages, extent };
      }
    },
    { token, extent },
  );
  return {
    ...query,
    pages: query.data?.pages,
    hasNextPage: Boolean(query.data?.pages.at(-1)?.next),
    isFetchingNextPage: (query.data?.extent ?? 0) < extent,
    fetchNextPage: () => setAsked({ list, extent: extent + 1 }),
  };
}
