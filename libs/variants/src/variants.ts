import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { EventStore, StreamCache } from '@outflank/event-store';
import { quote, Refused, suggest, type Catalogue, type Variant } from '@outflank/rules';
import { VARIANT, variantEvents, variantStream, type Publication } from './variant-events';
import { foldVariant, type Revision, type VariantHistory } from './variant-history';

export const DEFAULT_VARIANT = 'standard';

const CACHE_BYTES = 64 * 2 ** 20;
const MAX_NAMES_SUGGESTED = 30;

/** The published variants. Whatever can change is confirmed against the log, so every node agrees at once. */
@Injectable()
export class Variants {
  private readonly cache: StreamCache<VariantHistory>;

  constructor(
    private readonly store: EventStore,
    database: Database,
  ) {
    this.cache = new StreamCache(store, database, {
      fold: foldVariant,
      sizeOf: ({ revisions, sources }) => JSON.stringify([revisions, sources]).length,
      maxBytes: CACHE_BYTES,
    });
  }

  async find(name: string): Promise<VariantHistory | null> {
    return (await this.cache.read(variantStream(name)))?.state ?? null;
  }

  async get(name: string): Promise<VariantHistory> {
    const history = await this.find(name);
    if (history) return history;
    const names = await this.names();
    const advice = names.length > MAX_NAMES_SUGGESTED ? '. GET /v1/variants lists them.' : suggest(name, names);
    throw new Refused({ code: 'not-found', detail: `There is no variant ${quote(name)}${advice}` });
  }

  /** By name. */
  async all(): Promise<VariantHistory[]> {
    const histories: VariantHistory[] = [];
    // One at a time, so that a long list leaves the other connections to the games.
    for (const name of await this.names()) histories.push(await this.get(name));
    return histories;
  }

  /** A revision never changes, so one that this node has seen costs no query. */
  async findRevision(name: string, revision: number): Promise<Revision | null> {
    const known = this.cache.lastKnown(variantStream(name))?.state.revisions[revision - 1];
    return known ?? (await this.find(name))?.revisions[revision - 1] ?? null;
  }

  /** Stores the revision after those of `current`. Gives false, and stores nothing, if the variant has changed since. */
  async publish(
    name: string,
    { definition, resolved, hash, options, optionVersions }: Variant,
    { current, actor, source }: { current: VariantHistory | null; actor: string | null; source?: string | undefined },
  ): Promise<boolean> {
    const revision = (current?.latest.revision ?? 0) + 1;
    const builtIn = actor === null;
    const text = source === undefined ? {} : { source };
    const data: Publication = { name, revision, builtIn, definition, ...text, resolved, hash, options, optionVersions };
    const { kind } = await this.store.append({
      stream: variantStream(name),
      expectedVersion: current?.version ?? 0,
      command: { type: 'PublishVariant', actor },
      events: [{ type: 'VariantPublished', schemaVersion: variantEvents.VariantPublished.schemaVersion, data }],
    });
    return kind === 'appended';
  }

  /**
   * Stores nothing if the variant is already so. Gives its latest revision. A built-in variant can be retired only
   * while no loaded game type has it, and can then always be restored.
   */
  async setRetired(name: string, retired: boolean, actor: string, { gameTypes }: Catalogue): Promise<Revision> {
    const [command, type] = retired
      ? ['RetireVariant', 'VariantRetired' as const]
      : ['RestoreVariant', 'VariantRestored' as const];
    while (true) {
      const current = await this.get(name);
      const isShipped = gameTypes.some(({ variants }) => variants.some((variant) => variant.name === name));
      if (isShipped && !current.retired) requireEditable(current);
      const { latest, version } = current;
      if (current.retired === retired) return latest;
      const { kind } = await this.store.append({
        stream: variantStream(name),
        expectedVersion: version,
        command: { type: command, actor },
        events: [{ type, schemaVersion: variantEvents[type].schemaVersion, data: { name, revision: latest.revision } }],
      });
      if (kind === 'appended') return latest;
    }
  }

  private async names(): Promise<string[]> {
    return (await this.store.streamsOf(VARIANT)).map((stream) => stream.slice(variantStream('').length));
  }
}

export function requireEditable({ latest: { name, builtIn } }: VariantHistory): void {
  if (!builtIn) return;
  const detail = `${quote(name)} is built in, and cannot be changed or retired. Publish a variant of another name that extends it.`;
  throw new Refused({ code: 'forbidden', detail });
}

/** That revision, or the latest. */
export function revisionOf({ latest, revisions }: VariantHistory, revision = latest.revision): Revision {
  const found = revisions[revision - 1];
  if (found) return found;
  const detail = `The variant ${quote(latest.name)} has no revision ${revision}. Its latest is ${latest.revision}.`;
  throw new Refused({ code: 'not-found', detail });
}
