/** In milliseconds since 1970, by the database's clock. */
export interface Period {
  readonly since: number;
  readonly until: number;
}

/** A time through which one node kept reporting that it could take moves. */
export interface Span extends Period {
  readonly node: string;
  /** The plugins' modules that the node had loaded. */
  readonly plugins: readonly string[];
  /** `stalled` is silent, but still connected. `gone` has stopped or died. It holds only for a node's last span. */
  readonly state: 'running' | 'stalled' | 'gone';
  /** When the run of stalls that led to this span began. Null in a node's first span. */
  readonly stallingSince: number | null;
  /** The last time that the node's thread was blocked, too briefly to be a stall. */
  readonly lastBlock: Period | null;
}

/** How long a stalled node holds every clock. By then its players have been sent to another node. */
export const MAX_STALL_MS = 30_000;
/** How long a node may take to reach a move that was waiting. */
const TRANSIT_MS = 50;

/** A node that soon stalls again goes on with its run of stalls, so that a sick node cannot hold the clocks for ever. */
export const stallingSinceAfter = ({
  since,
  until,
  stallingSince,
}: Pick<Span, keyof Period | 'stallingSince'>): number =>
  until - since < MAX_STALL_MS ? (stallingSince ?? until) : until;

/** The times in which moves were waiting in a node that did not answer. `spans` are in order of their start. */
export function stallsIn(spans: readonly Span[], now: number): Period[] {
  const resumed = new Map<string, number>();
  return spans.toReversed().flatMap((span) => {
    const { node, since, until, state } = span;
    const end = resumed.get(node) ?? (state === 'stalled' ? now : null);
    resumed.set(node, since);
    const stall = { since: until, until: Math.min(end ?? until, stallingSinceAfter(span) + MAX_STALL_MS) };
    return stall.since < stall.until ? [stall] : [];
  });
}

/** The brief blocks in which a move that was sent just in time would have been waiting at the deadline. */
export const blocksAt = (deadline: number, spans: readonly Span[]): Period[] =>
  spans.flatMap(({ lastBlock: block }) =>
    block && block.since < deadline && deadline <= block.until + TRANSIT_MS ? block : [],
  );

/** How much of a period had no node with these plugins, had a stalled node, or was in one of the blocks. */
export function lostIn(
  period: Period,
  spans: readonly Span[],
  plugins: readonly string[],
  blocks: readonly Period[] = [],
): number {
  const served = spans
    .filter((span) => plugins.every((plugin) => span.plugins.includes(plugin)))
    .map(({ since, until, state }) => ({ since, until: state === 'running' ? Infinity : until }));
  const lost = [...gapsIn(period, served), ...stallsIn(spans, period.until), ...blocks];
  return lengthOf([period]) - lengthOf(gapsIn(period, lost));
}

export const lengthOf = (periods: readonly Period[]): number =>
  periods.reduce((sum, { since, until }) => sum + Math.max(0, until - since), 0);

/** The parts of a period that none of the others covers. */
function gapsIn(period: Period, others: readonly Period[]): Period[] {
  const gaps: Period[] = [];
  let reached = period.since;
  for (const { since, until } of others.toSorted((a, b) => a.since - b.since)) {
    gaps.push({ since: reached, until: Math.min(since, period.until) });
    reached = Math.max(reached, until);
  }
  return [...gaps, { since: reached, until: period.until }].filter(({ since, until }) => since < until);
}
