import { quote } from '../problem';
import type { Objection } from '../rule-module';
import { partName } from './fired';
import type { Path } from './parts';
import type { RuleExpression } from './rule-reader';

/** What one part of a rule can add to a move, at most. */
export interface Work {
  readonly path: Path;
  readonly steps: number;
  readonly times: number;
}

/** The most that all the rules of a variant may take for one move, with its contracts and the next list of moves. */
export const MAX_STEPS = 2_000_000;

export const workOf = <B>(expression: RuleExpression<never, B, unknown> | null | undefined, bounds: B): Work[] =>
  expression ? [{ path: expression.path, steps: expression.cost(bounds).steps, times: 1 }] : [];

export const timesOver = (times: number, work: readonly Work[]): Work[] =>
  work.map((each) => ({ ...each, times: each.times * times }));

/** Work that is never done costs nothing, however large its bound. */
export const stepsIn = (work: readonly Work[]): number =>
  work.reduce((sum, { steps, times }) => (times > 0 ? sum + steps * times : sum), 0);

const counted = (count: number): string => (count < 1e15 ? Math.ceil(count).toLocaleString('en') : 'countless');

/**
 * If the rules together are past the limit, the objection of the one that holds the costliest part. `besides` counts
 * the steps that are no rule's own.
 */
export function costObjections(
  workByKey: ReadonlyMap<string, readonly Work[]>,
  key: string,
  { besides = 0, advice = 'Loop over shorter lists, or name what a loop repeats in `let`.' } = {},
): Objection<object>[] {
  const total = besides + stepsIn([...workByKey.values()].flat());
  if (total <= MAX_STEPS) return [];
  const parts = new Map<string, { owner: string; path: Path; steps: number; times: number }>();
  for (const [owner, work] of workByKey) {
    for (const each of work) {
      const name = partName(owner, each.path);
      const { steps = 0, times = 0 } = parts.get(name) ?? {};
      parts.set(name, { owner, path: each.path, steps: steps + stepsIn([each]), times: times + each.times });
    }
  }
  const worst = [...parts.values()].reduce((a, b) => (b.steps > a.steps ? b : a));
  if (worst.owner !== key) return [];
  const often = worst.times > 1 ? `, since it can be worked out ${counted(worst.times)} times` : '';
  const message =
    `A move could take ${counted(total)} steps on this board; the most allowed is ${counted(MAX_STEPS)}. ` +
    `The costliest part is ${quote(worst.path.join('.'))}, with ${counted(worst.steps)} of them${often}. ` +
    advice;
  return [{ code: 'too-costly', message, path: worst.path }];
}
