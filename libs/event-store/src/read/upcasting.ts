import type { StoredEvent } from '../events';

/** Turns the data of one type of event from schema version `from` into that of `from + 1`. */
export interface Upcaster {
  readonly type: string;
  readonly from: number;
  upcast(data: Record<string, unknown>): Record<string, unknown>;
}

export type Upcast = (event: StoredEvent) => StoredEvent;

/** An event with no upcaster for its version passes unchanged, as does one written by a newer build. */
export function chainUpcasters(upcasters: readonly Upcaster[]): Upcast {
  const chains = new Map<string, Upcaster[]>();
  for (const upcaster of upcasters.toSorted((a, b) => a.from - b.from)) {
    const { type, from } = upcaster;
    const chain = chains.get(type) ?? [];
    const expected = (chain.at(-1)?.from ?? from - 1) + 1;
    if (from < expected) throw new Error(`${type} has two upcasters from schema version ${from}. Keep one.`);
    if (from > expected) throw new Error(`${type} has no upcaster from schema version ${expected}. Add one.`);
    chains.set(type, [...chain, upcaster]);
  }
  return (stored) => {
    let event = stored;
    for (const step of chains.get(event.type) ?? []) {
      if (step.from !== event.schemaVersion) continue;
      event = { ...event, schemaVersion: step.from + 1, data: step.upcast(event.data) };
    }
    return event;
  };
}
