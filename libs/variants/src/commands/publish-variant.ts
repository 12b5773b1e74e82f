import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Catalogue, getOwn, quote, Refused, sameJson, type Problem, type Variant } from '@outflank/rules';
import { requireParents, type BuiltOn } from '../parent-revisions';
import { VariantChecks, type WrittenDefinition } from '../variant-checks';
import { invalidVariant } from '../resolve-definition';
import { sameContent } from '../variant-content';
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
    /** The YAML or JSON that the definition was read from. With an empty definition, it stands for it. */
    readonly source?: string,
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
    const { actor, name } = command;
    // Refuses a stale revision early, since the check can take seconds.
    await this.currentFor(command);
    const { definition, text } = await this.writtenIn(command);
    const check = await this.checks.run(definition);
    if (!check.ok) throw invalidVariant(check.problems, check.warnings);
    requireParents(command.expectedParents, check);

    // The check does not depend on earlier revisions, so whoever loses a race need not run it again.
    while (true) {
      const current = await this.currentFor(command);
      const before = current?.sources.at(-1);
      const changed = !current || !sameContent(current.latest, check.variant) || (text ?? before) !== before;
      const source = text ?? sourceStillTrue(current, check.variant);
      if (changed && !(await this.variants.publish(name, check.variant, { current, actor, source }))) continue;

      const history = await this.variants.get(name);
      const revision = revisionOf(history, (current?.latest.revision ?? 0) + (changed ? 1 : 0));
      const warnings = [
        ...check.warnings,
        ...(changed && source === undefined && before !== undefined ? [SOURCE_DROPPED] : []),
        ...(history.retired ? [STILL_RETIRED] : []),
      ];
      return { ...viewVariant(revision, history, this.catalogue, true), changed, warnings };
    }
  }

  /** The text is read here, and not taken on trust, so that it can never say other than the definition. */
  private async writtenIn(command: PublishVariant): Promise<{ definition: WrittenDefinition; text?: string }> {
    const { name, source, definition } = command;
    if (source === undefined) return { definition: { ...definition, name } };
    const read = await this.checks.read(source, name);
    if (!read.ok) throw invalidVariant(read.problems);
    const isAlone = Object.keys(definition).length === 0;
    const sent: WrittenDefinition = { ...(isAlone ? read.definition : definition), name };
    const differing = Object.keys({ ...sent, ...read.definition }).find(
      (key) => !sameJson({ value: getOwn(sent, key) }, { value: getOwn(read.definition, key) }),
    );
    if (differing === undefined) return read;
    const message =
      differing === 'name'
        ? `The text has another \`name\` than ${quote(name)}. Make them the same.`
        : `The text and the definition differ in ${quote(differing)}. Make them the same, or send only one of them.`;
    throw invalidVariant([{ code: 'source-mismatch', path: 'source', message }]);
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

/** A definition that is sent again with no text, as to take up a parent's changes, keeps the text that it had. */
function sourceStillTrue(current: VariantHistory | null, { definition }: Variant): string | undefined {
  return current && sameJson(current.latest.definition, definition) ? current.sources.at(-1) : undefined;
}

const SOURCE_DROPPED: Problem = {
  code: 'source-dropped',
  path: '',
  message: 'This revision has no text of its own. The comments and layout of the one before stay with that one.',
};

const STILL_RETIRED: Problem = {
  code: 'variant-retired',
  path: '',
  message: 'The variant is retired, and takes no new games until it is restored.',
};
