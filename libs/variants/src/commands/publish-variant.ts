import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Catalogue, parentsOf, quote, Refused, sameJson, type Problem, type Variant } from '@outflank/rules';
import { requireParents, type BuiltOn } from '../parent-revisions';
import { VariantChecks, type WrittenDefinition } from '../variant-checks';
import { invalidVariant } from '../resolve-definition';
import type { VariantHistory } from '../variant-history';
import { viewVariant, type VariantView } from '../variant-view';
import { requireEditable, revisionOf, Variants } from '../variants';

export interface Published extends VariantView {
  /** False where the latest revision already said the same, and no new one was made. */
  readonly changed: boolean;
  readonly warnings: readonly Problem[];
}

export class PublishVariant extends Command<Published> {
  constructor(
    /** A key's id. */
    readonly actor: string,
    readonly name: string,
    readonly definition: WrittenDefinition,
    /** The revision that the edit was made on; 0 for a variant that must not exist yet. */
    readonly expectedRevision?: number,
    /** The revisions of its parents under which the edit was reviewed. */
    readonly expectedParents: BuiltOn = {},
  ) {
    super();
  }
}

@CommandHandler(PublishVariant)
export class PublishVariantHandler implements ICommandHandler<PublishVariant> {
  constructor(
    private readonly variants: Variants,
    private readonly checks: VariantChecks,
    private readonly catalogue: Catalogue,
  ) {}

  async execute(command: PublishVariant): Promise<Published> {
    const { actor, name, definition } = command;
    // Refuses a stale revision early, since the check can take seconds.
    await this.currentFor(command);
    const check = await this.checks.run({ ...definition, name });
    if (!check.ok) throw invalidVariant(check.problems, check.warnings);
    requireParents(command.expectedParents, check);

    // The check does not depend on earlier revisions, so whoever loses a race need not run it again.
    while (true) {
      const current = await this.currentFor(command);
      const changed = !current || !sameJson(contentOf(current.latest), contentOf(check.variant));
      if (changed && !(await this.variants.publish(name, check.variant, { current, actor }))) continue;

      const history = await this.variants.get(name);
      const revision = revisionOf(history, (current?.latest.revision ?? 0) + (changed ? 1 : 0));
      const warnings = history.retired ? [...check.warnings, STILL_RETIRED] : check.warnings;
      return { ...viewVariant(revision, history.retired, this.catalogue), changed, warnings };
    }
  }

  private async currentFor({ name, expectedRevision }: PublishVariant): Promise<VariantHistory | null> {
    const current = await this.variants.find(name);
    if (current) requireEditable(current);
    const revision = current?.latest.revision ?? 0;
    if (expectedRevision === undefined || expectedRevision === revision) return current;
    const detail = current
      ? `${quote(name)} ${expectedRevision === 0 ? 'already exists,' : 'is'} at revision ${revision}. Read it, work your changes into it, and expect that revision.`
      : `There is no variant ${quote(name)} yet. Check the name, or expect revision 0 to create it.`;
    throw new Refused({ code: 'version-conflict', detail, fields: { currentVersion: revision } });
  }
}

/** A revision's content, ignoring how it was written: the order of keys, `A1` for `a1`, a default written out. */
function contentOf({ definition, hash, optionVersions }: Variant): object {
  const { rules = {}, options, ...rest } = definition;
  const heading = { ...rest, extends: parentsOf(definition).sort() };
  return { heading, hash, optionVersions, ownRules: Object.keys(rules).sort(), ownOptions: options !== undefined };
}

const STILL_RETIRED: Problem = {
  code: 'variant-retired',
  path: '',
  message: 'The variant is retired, and takes no new games until it is restored.',
};
