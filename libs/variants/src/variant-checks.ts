import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { quote, type Problem, type Variant, type VariantCheck } from '@outflank/rules';
import { parentsFor } from './resolve-definition';
import { Variants } from './variants';

/** Runs the kernel's `checkVariant` off the main thread. */
export interface VariantChecker {
  check(written: unknown, parents: ReadonlyMap<string, Variant>): Promise<VariantCheck>;
  close(): Promise<void>;
}

export const VARIANT_CHECKER = Symbol('checker');

/** A definition as it was sent. Any of its keys may be wrong. */
export type WrittenDefinition = Readonly<Record<string, unknown>>;

/** Checks definitions against the variants that are published now. */
@Injectable()
export class VariantChecks implements OnModuleDestroy {
  constructor(
    private readonly variants: Variants,
    @Inject(VARIANT_CHECKER) private readonly checker: VariantChecker,
  ) {}

  /** `parentRevision` is the revision of its parent that the definition was resolved on. */
  async run(written: WrittenDefinition): Promise<VariantCheck & { readonly parentRevision?: number | undefined }> {
    const parent = typeof written.extends === 'string' ? written.extends : undefined;
    // With neither `extends` nor `gameType`, a key may be misspelt, so every variant is loaded as a possible parent.
    const parents = await parentsFor(parent ?? ('gameType' in written ? undefined : ''), this.variants);
    const check = await this.checker.check(written, parents);
    if (parent === undefined) return check;
    if (parent !== written.name) return { ...check, parentRevision: parents.get(parent)?.revision };
    const others = check.problems.filter(({ path }) => path !== 'extends');
    return { ok: false, problems: [extendsItself(parent, parents.get(parent)), ...others], warnings: [], games: 0 };
  }

  /** Runs before the server waits for its requests, since queued checks could outlast the shutdown's time limit. */
  onModuleDestroy(): Promise<void> {
    return this.checker.close();
  }
}

function extendsItself(name: string, published: Variant | undefined): Problem {
  const parent = published?.definition.extends;
  const fix =
    parent === undefined ? 'Name another variant, or give `gameType`' : `It now extends ${quote(parent)}; keep that`;
  const message = `${quote(name)} cannot extend itself, since a revision replaces the whole definition. ${fix}, and write out all of its own rules.`;
  return { code: 'extends-itself', path: 'extends', message };
}
