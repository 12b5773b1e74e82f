import type { Schemas } from '@outflank/client';

/** The keys of some rules, the one that the admin is most likely at work on first. */
export function likeliestFirst(
  keys: readonly string[],
  { stopped, steps, barred }: Schemas['TrialDto'],
  atCursor: string | undefined,
): string[] {
  const acting = [...(steps.at(-1)?.acts ?? []), ...barred].map(({ rule }) => rule);
  const inOrder = [stopped?.rule, atCursor, ...acting, ...keys];
  return keys.toSorted((a, b) => inOrder.indexOf(a) - inOrder.indexOf(b));
}
