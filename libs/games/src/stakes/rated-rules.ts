import { quoteAll, Refused, type WrittenRules } from '@outflank/rules';

/** A variant has one list of ratings, so all its rated games must have the same rules. Throws Refused. */
export function requireRatedRules(overrides: WrittenRules = {}): void {
  const others = Object.keys(overrides).filter((key) => key !== 'clock');
  if (others.length === 0) return;
  const detail = `A rated game may set only the clock, and this one sets ${quoteAll(others.slice(0, 5))}. Leave that out, or play unrated.`;
  throw new Refused({ code: 'rated-rules-fixed', detail });
}
