import type { OutflankClient } from '@outflank/client';
import { findEvent, moduleIdOf, resolvedRulesOf } from '@outflank/rules';
import type { GameEvent, ResolvedRules } from '@outflank/rules';

interface WrittenRule {
  readonly summary?: string;
  readonly actions?: object;
}

/** What the terminal shows of a game's rules written as data, beyond what its states say. */
export interface DataRules {
  /** A line for each rule. */
  readonly summaries: readonly string[];
  /** Whether or not they may be played now. */
  readonly verbs: readonly string[];
}

const isDataRule = (key: string): boolean => moduleIdOf(key) === 'rule';

/** `wall` for `rule:wall`. */
export const ruleName = (key: string): string => (isDataRule(key) ? key.replace(/^[^:]*:/, '') : key);

export function dataRulesOf(resolved: ResolvedRules | null): DataRules {
  const written = Object.entries(resolved?.rules ?? {}).filter(([key]) => isDataRule(key)) as [string, WrittenRule][];
  return {
    summaries: written.flatMap(([key, { summary }]) => (summary ? `Rule ${ruleName(key)}: ${summary}` : [])),
    verbs: written.flatMap(([, { actions = {} }]) => Object.keys(actions)),
  };
}

/** For a stored game, whose events only name its variant. */
export async function fetchDataRules(client: OutflankClient, events: readonly GameEvent[]): Promise<DataRules> {
  const setup = findEvent(events, 'GameCreated')?.data;
  if (!setup?.variant.name || !Object.keys(setup.versions).some(isDataRule)) return dataRulesOf(null);
  const variant = await client.variants.get(setup.variant.name, setup.variant.revision ?? undefined);
  return dataRulesOf(resolvedRulesOf(setup, variant));
}
