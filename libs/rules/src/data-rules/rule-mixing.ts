import { Capability } from '../capability';
import type { Catalogue } from '../catalogue';
import type { WrittenRules } from '../composition/resolve-rules';

type Rule = Readonly<Record<string, unknown>>;

/** A rule that is being added to a draft. */
export interface NewCard {
  readonly key: string;
  readonly title: string;
  readonly seat: unknown;
}

export interface Dealt {
  /** For each new card. None where it is drafted. */
  readonly seats: readonly (string | undefined)[];
  /** Null for a module that must go. */
  readonly changes: WrittenRules;
  readonly note: string;
}

/** What a game type says about adding its rules as data to a draft, as the gallery does. */
export interface RuleMixing {
  /** YAML for the parts of a rule that does nothing yet. Its author starts to type at `bans.0.when`. */
  readonly blankParts: string;
  /** Why two rules cannot stand in one variant, to follow their titles. A check would say it less plainly. */
  clashBetween?(first: Rule, second: Rule): string | undefined;
  /** For a game type whose rules are cards, each with a title and a holder. */
  readonly cards?: {
    /** Whether the module says who holds which card. */
    isDealing(catalogue: Catalogue, key: string): boolean;
    deal(catalogue: Catalogue, inForce: WrittenRules, cards: readonly NewCard[]): Dealt;
  };
}

export const RULE_MIXING = new Capability<RuleMixing>('rule mixing');
