import type { GameRecord, KnownVariant } from '@outflank/records';
import { builtInVariants, findEvent, type Catalogue } from '@outflank/rules';
import { BuiltInVariants, type Variants } from '@outflank/variants';

/** The variants that an import needs, held in memory so that playing a record needs no query. */
export class ImportVariants {
  private readonly revisions = new Map<string, readonly KnownVariant[]>();

  private constructor(private readonly variants: Variants) {}

  /** Publishes the built-in variants, except in a dry run, since no server may have started on this database yet. */
  static async open(catalogue: Catalogue, variants: Variants, dryRun: boolean): Promise<ImportVariants> {
    if (!dryRun) await new BuiltInVariants(catalogue, variants).publish();
    const opened = new ImportVariants(variants);
    for (const [name, builtIn] of builtInVariants(catalogue))
      opened.revisions.set(name, (await variants.find(name))?.revisions ?? [builtIn]);
    return opened;
  }

  /** Fetches the variant that a record names, if it is an admin's. */
  async load(record: GameRecord): Promise<void> {
    if (record.kind === 'moves') return;
    const name = findEvent(record.commands[0]?.events ?? [], 'GameCreated')?.data.variant.name;
    if (!name || this.revisions.has(name)) return;
    const history = await this.variants.find(name);
    if (history) this.revisions.set(name, history.revisions);
  }

  readonly revisionsOf = (name: string): readonly KnownVariant[] => this.revisions.get(name) ?? [];
}
