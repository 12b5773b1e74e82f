import { santorini } from '@outflank/santorini';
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

const ONE_RULE_ONLY = {
  score: 'both say how the game is scored',
  bonus: 'both add a bonus to the score',
  flipTo: 'both say what an outflanked disc becomes',
};

function reasonAgainst({ rule: a }: NamedRule, { rule: b }: NamedRule): string | undefined {
  const verb = Object.keys(a.actions ?? {}).find((each) => Object.hasOwn(b.actions ?? {}, each));
  const shared = Object.entries(ONE_RULE_ONLY).find(([part]) => a[part] !== undefined && b[part] !== undefined);
  return shared?.[1] ?? (verb && `both have a move called “${verb}”`);
}

/** The usual clashes, in plainer words than a check's. Cards have none, since each is its holder's alone. */
export function plainClashes(gameType: string, present: readonly NamedRule[], added: readonly NamedRule[]): Clash[] {
  if (gameType === santorini.id) return [];
  return added.flatMap((later, index) =>
    [...present, ...added.slice(0, index)].flatMap((earlier) => {
      const reason = reasonAgainst(earlier, later);
      const entries = [earlier.id, later.id].filter((id) => id !== null);
      const other = earlier.id === null ? ` To use ${later.title}, first take that part out of the draft.` : '';
      return reason
        ? [{ entries, message: `${earlier.title} and ${later.title} ${reason}, and only one can.${other}` }]
        : [];
    }),
  );
}
