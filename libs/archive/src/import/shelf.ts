import type { GameRecord, KnownVariant } from '@outflank/records';
import { builtInVariants, findEvent, type Catalogue } from '@outflank/rules';
import { BuiltIns, type Variants } from '@outflank/variants';

/** The variants that an import plays its records under, at hand so that playing needs no query. */
export class Shelf {
  private readonly revisions = new Map<string, readonly KnownVariant[]>();

  private constructor(private readonly variants: Variants) {}

  /** No server need have started on this database yet. A dry run publishes nothing. */
  static async open(catalogue: Catalogue, variants: Variants, dryRun: boolean): Promise<Shelf> {
    if (!dryRun) await new BuiltIns(catalogue, variants).publish();
    const shelf = new Shelf(variants);
    for (const [name, builtIn] of builtInVariants(catalogue))
      shelf.revisions.set(name, (await variants.find(name))?.revisions ?? [builtIn]);
    return shelf;
  }

  /** Fetches the variant that a record names, if it is an admin's. */
  async stock(record: GameRecord): Promise<void> {
    if (record.kind === 'moves') return;
    const name = findEvent(record.commands[0]?.events ?? [], 'GameCreated')?.data.variant.name;
    if (!name || this.revisions.has(name)) return;
    const history = await this.variants.find(name);
    if (history) this.revisions.set(name, history.revisions);
  }

  readonly revisionsOf = (name: string): readonly KnownVariant[] => this.revisions.get(name) ?? [];
}
