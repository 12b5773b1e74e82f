import { OutflankError, type LogEvent, type OutflankClient } from '@outflank/client';

/** How many events one look adds. */
const PAGE = 200;
/** A live list lets go of its oldest events past this many. */
const MAX_LIVE = 300;
/** The feed scans a bounded stretch for each request, so a rare type takes several. */
const MAX_REQUESTS = 20;

export const NEWEST = Number.MAX_SAFE_INTEGER;

/** A stretch of the log, with no matching event left out of it. */
export interface Listing {
  /** Newest first. */
  readonly events: readonly LogEvent[];
  /** The log's last sequence, and the feed's cursor at the top of the stretch. */
  readonly head: number;
  readonly next: string;
  /** The sequence at which the stretch starts, or null if there is nothing older. */
  readonly nextBefore: number | null;
  /** The latest run of events that came too fast to be listed. */
  readonly burst?: { readonly first: number; readonly last: number } | undefined;
  /** Whether a restore took back events that had been listed. */
  readonly wasRestored?: boolean | undefined;
}

/** The newest events below `before`, down to the cursor `after`. */
export async function readBack(
  client: OutflankClient,
  type: string | null,
  before: number,
  after?: string,
): Promise<Listing> {
  const read = async (below: number, limit: number) => {
    const query = { before: below, after, limit, type: type ? [type] : undefined };
    const page = await client.call((http) => http.GET('/v1/events', { params: { query } }), {
      expect: 'events',
      spareTries: true,
    });
    return { ...page, nextBefore: page.nextBefore ?? null };
  };
  const { head, next, ...first } = await read(before, PAGE);
  let { events, nextBefore } = first;
  for (let requests = 1; nextBefore !== null && events.length < PAGE && requests < MAX_REQUESTS; requests++) {
    const older = await read(nextBefore, PAGE - events.length);
    [events, nextBefore] = [[...events, ...older.events], older.nextBefore];
  }
  return { events, head, next, nextBefore };
}

/** Reads only the end of the log, however much was added since the last look, so it never falls behind. */
export async function withNewer(client: OutflankClient, type: string | null, known: Listing): Promise<Listing> {
  let fresh: Listing;
  try {
    fresh = await readBack(client, type, NEWEST, known.next);
  } catch (error) {
    if (!(error instanceof OutflankError) || error.code !== 'cursor-expired') throw error;
    return { ...(await readBack(client, type, NEWEST)), wasRestored: true };
  }
  if (fresh.next === known.next) return known;
  if (fresh.nextBefore !== null) {
    const first = known.burst?.last === known.head ? known.burst.first : known.head + 1;
    return { ...fresh, burst: { first, last: fresh.head } };
  }
  const all = [...fresh.events, ...known.events];
  const events = all.slice(0, MAX_LIVE);
  const nextBefore = all.length > MAX_LIVE ? (events.at(-1)?.sequence ?? null) : known.nextBefore;
  return { ...known, ...fresh, events, nextBefore };
}

export async function withOlder(client: OutflankClient, type: string | null, known: Listing): Promise<Listing> {
  if (known.nextBefore === null) return known;
  const { events, nextBefore } = await readBack(client, type, known.nextBefore);
  return { ...known, events: [...known.events, ...events], nextBefore };
}
