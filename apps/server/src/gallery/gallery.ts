import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Logger, type OnModuleDestroy } from '@nestjs/common';
import { canonicalJson, type Catalogue, definitionSchema, messageOf, parentsOf, parseInput } from '@outflank/rules';
import { quote, Refused } from '@outflank/rules';
import type { Revision, Variants } from '@outflank/variants';
import { WorkerError, WorkerPool, type CheckSettings, type WorkerThread } from '@outflank/workers';
import { invalidRequest } from '../http';
import type { Blank } from './blank-rule';
import { isDataRule, type Entry } from './entry';
import type { Mix } from './mix';

type Tasks = typeof import('./gallery-worker');

const FOLDERS = ['examples/rules', 'examples/cards'];
const LIMIT = { limitMs: 15_000 };
const MAX_WAITING = 16;

/** The same for two entries that play alike, under one key. */
const identityOf = ({ gameType, key, rule, needs }: Entry): string =>
  canonicalJson([gameType, key, needs, { ...rule, seat: null, examples: null }]);

function withoutCopies(entries: readonly Entry[]): Entry[] {
  const best = new Map<string, Entry>();
  for (const entry of entries) {
    const identity = identityOf(entry);
    const known = best.get(identity);
    if (!known || (!known.rule.examples && entry.rule.examples)) best.set(identity, entry);
  }
  return [...best.values()];
}

/** The rules and cards that a draft can start from: those that ship in `examples`, and those that are published. */
export class Gallery implements OnModuleDestroy {
  private readonly log = new Logger(Gallery.name);
  private readonly pool: WorkerPool<Tasks>;
  /** By path. */
  private readonly known = new Map<string, { readonly version: string; readonly entries: Entry[] }>();

  constructor(
    catalogue: Catalogue,
    private readonly variants: Variants,
    { memoryMb = 512, execArgv }: Partial<CheckSettings> = {},
  ) {
    const file = require.resolve('./gallery-worker');
    this.pool = new WorkerPool({
      file,
      catalogue,
      threads: 1,
      memoryMb,
      execArgv,
      loadLimitMs: 60_000,
      idleMs: 300_000,
    });
  }

  async entries(): Promise<Entry[]> {
    const root = dirname(require.resolve('outflank/package.json'));
    const entries: Entry[] = [];
    for (const folder of FOLDERS) {
      for (const file of (await readdir(join(root, folder))).filter((name) => name.endsWith('.yaml')).sort()) {
        const [path, source] = [`${folder}/${file}`, await readFile(join(root, folder, file), 'utf8')];
        entries.push(...(await this.read(path, source, (thread) => thread.call('readFile', { path, source }, LIMIT))));
      }
    }
    for (const { latest, retired, sources } of await this.variants.all())
      if (!retired && Object.keys(latest.definition.rules ?? {}).some(isDataRule))
        entries.push(...(await this.readVariant(latest, sources.at(-1))));
    return withoutCopies(entries);
  }

  async mix(written: Readonly<Record<string, unknown>>, ids: readonly string[], blank?: Blank): Promise<Mix> {
    // A mistake in the draft's name or title has no bearing on its rules.
    const schema = definitionSchema.pick({ extends: true, gameType: true, rules: true }).strip();
    const parsed = parseInput(schema, { ...written, rules: written.rules ?? {} }, 'invalid-definition', ['definition']);
    if (!parsed.ok) throw invalidRequest(...parsed.problems);
    const definition = parsed.value;
    const parents = new Map<string, Revision>();
    for (const name of parentsOf(definition)) parents.set(name, (await this.variants.get(name)).latest);
    const gameType = [...parents.values()][0]?.resolved.gameType ?? definition.gameType;
    if (gameType === undefined)
      throw invalidRequest({
        code: 'invalid-definition',
        path: 'definition',
        message: 'The definition needs `extends` or `gameType`.',
      });

    const all = await this.entries();
    const entries = ids.map((id, index) => {
      const entry = all.find((each) => each.id === id && each.gameType === gameType);
      if (entry) return entry;
      const message = `The gallery of ${quote(gameType)} has no entry ${quote(id)}.`;
      throw invalidRequest({ code: 'unknown-entry', path: `entries.${index}`, message });
    });
    return this.use((thread) => thread.call('mix', { gameType, definition, parents, entries, blank }, LIMIT));
  }

  onModuleDestroy(): Promise<void> {
    return this.pool.close();
  }

  private readVariant(variant: Revision, source: string | undefined): Promise<Entry[]> {
    const origin = { path: `variants/${variant.name}`, published: variant.name, variant, source };
    return this.read(origin.path, String(variant.revision), (thread) => thread.call('readVariant', origin, LIMIT));
  }

  /** What cannot be read, such as a variant whose plugin is missing, is logged and does not cost the gallery the rest. */
  private async read(path: string, version: string, work: (thread: WorkerThread<Tasks>) => Promise<Entry[]>) {
    const known = this.known.get(path);
    if (known?.version === version) return known.entries;
    const entries = await this.use((thread) =>
      work(thread).catch((error: unknown) => {
        if (error instanceof WorkerError && (error.whileLoading || error.reason === 'closed')) throw error;
        this.log.warn(`The gallery leaves out ${path}: ${messageOf(error)}`);
        // A busy machine can cause a timeout, so that is tried again at the next request.
        return error instanceof WorkerError && error.reason === 'stuck' ? null : [];
      }),
    );
    if (entries) this.known.set(path, { version, entries });
    return entries ?? [];
  }

  private async use<T>(work: (thread: WorkerThread<Tasks>) => Promise<T>): Promise<T> {
    if (this.pool.pending > MAX_WAITING)
      throw new Refused({
        code: 'unavailable',
        detail: 'Too many requests are waiting for the gallery. Try again shortly.',
      });
    try {
      return await this.pool.use(work);
    } catch (error) {
      if (!(error instanceof WorkerError)) throw error;
      throw new Refused({ code: 'unavailable', detail: `The gallery could not play the examples. ${error.message}` });
    }
  }
}
