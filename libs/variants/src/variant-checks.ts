import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { parentPath, parentsOf, quote, quoteAll, type Problem, type Variant, type VariantCheck } from '@outflank/rules';
import { builtOn, type BuiltOn } from './parent-revisions';
import { parentsFor } from './resolve-definition';
import { Variants } from './variants';

/** What a definition's text says, and the text as it is kept. */
export type SourceReading =
  | { readonly ok: true; readonly text: string; readonly definition: WrittenDefinition }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** Runs the kernel's `checkVariant`, and reads YAML, off the main thread. */
export interface VariantChecker {
  check(written: unknown, parents: ReadonlyMap<string, Variant>): Promise<VariantCheck>;
  /** A text with no `name` is given this one. */
  read(text: string, name: string): Promise<SourceReading>;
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

  async run(written: WrittenDefinition): Promise<VariantCheck & BuiltOn> {
    const names = parentsOf(written);
    // With neither `extends` nor `gameType`, a key may be misspelt, so every variant is loaded as a possible parent.
    const parents = await parentsFor(names.length > 0 || 'gameType' in written ? names : [''], this.variants);
    const check = await this.checker.check(written, parents);
    const own = names.find((name) => name === written.name);
    if (own === undefined) return { ...check, ...builtOn(names.map((name) => parents.get(name))) };
    const path = parentPath(written, [written.extends].flat().indexOf(own));
    const others = check.problems.filter((problem) => problem.path !== path);
    return { ok: false, problems: [extendsItself(own, path, parents.get(own)), ...others], warnings: [], games: 0 };
  }

  read(text: string, name: string): Promise<SourceReading> {
    return this.checker.read(text, name);
  }

  /** Runs before the server waits for its requests, since queued checks could outlast the shutdown's time limit. */
  onModuleDestroy(): Promise<void> {
    return this.checker.close();
  }
}

function extendsItself(name: string, path: string, published: Variant | undefined): Problem {
  const parents = parentsOf(published?.definition);
  const fix =
    parents.length === 0
      ? 'Name another variant, or give `gameType`'
      : `It now extends ${quoteAll(parents)}; keep that`;
  const message = `${quote(name)} cannot extend itself, since a revision replaces the whole definition. ${fix}, and write out all of its own rules.`;
  return { code: 'extends-itself', path, message };
}
