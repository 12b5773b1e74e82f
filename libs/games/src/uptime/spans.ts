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
}

/** How long a stalled node holds every clock. By then a proxy has sent its players to another node. */
export const MAX_STALL_MS = 10_000;

/** The times in which moves were waiting in a node that did not answer. `spans` are in order of their start. */
export function stallsIn(spans: readonly Span[], now: number): Period[] {
  const resumed = new Map<string, number>();
  return spans.toReversed().flatMap(({ node, since, until, state }) => {
    const end = resumed.get(node) ?? (state === 'stalled' ? now : null);
    resumed.set(node, since);
    return end === null ? [] : [{ since: until, until: Math.min(end, until + MAX_STALL_MS) }];
  });
}

/** How much of a period had no node with these plugins, or had a stalled node. */
export function lostIn(period: Period, spans: readonly Span[], plugins: readonly string[]): number {
  const served = spans
    .filter((span) => plugins.every((plugin) => span.plugins.includes(plugin)))
    .map(({ since, until, state }) => ({ since, until: state === 'running' ? Infinity : until }));
  const lost = [...gapsIn(period, served), ...stallsIn(spans, period.until)];
  return lengthOf([period]) - lengthOf(gapsIn(period, lost));
}

const lengthOf = (periods: readonly Period[]): number =>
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
