import type { RuleMixing } from '@outflank/rules';
import type { WrittenRule } from './entry';

export interface Clash {
  /** The ids of the entries involved. Leaving one out mends it. */
  readonly entries: readonly string[];
  readonly message: string;
}

export interface NamedRule {
  /** Null for a rule that is not from the gallery. */
  readonly id: string | null;
  readonly title: string;
  readonly rule: Partial<WrittenRule>;
}

/** The usual clashes, in plainer words than a check's. */
export function plainClashes(mixing: RuleMixing, present: readonly NamedRule[], added: readonly NamedRule[]): Clash[] {
  return added.flatMap((later, index) =>
    [...present, ...added.slice(0, index)].flatMap((earlier) => {
      const reason = mixing.clashBetween?.(earlier.rule, later.rule);
      const entries = [earlier.id, later.id].filter((id) => id !== null);
      const other = earlier.id === null ? ` To use ${later.title}, first take that part out of the draft.` : '';
      return reason
        ? [{ entries, message: `${earlier.title} and ${later.title} ${reason}, and only one can.${other}` }]
        : [];
    }),
  );
}
