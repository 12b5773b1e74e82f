import type { OutflankClient, Schemas } from '@outflank/client';
import { isDataRule } from '@outflank/reversi';
import { composeRules, findEvent, fold, resolvedRulesOf, situationOf } from '@outflank/rules';
import type { Catalogue, GameEvent, ResolvedRules, Rules } from '@outflank/rules';

type Score = Readonly<Record<string, number>>;

interface WrittenRule {
  readonly summary?: string;
  readonly actions?: object;
  readonly score?: unknown;
}

/** What the terminal shows of a game's rules written as data, beyond what its states say. */
export interface DataRules {
  /** A line for each rule. */
  readonly summaries: readonly string[];
  /** Whether or not they may be played now. */
  readonly verbs: readonly string[];
  /** Null unless a rule gives the score. `events` reach at least to `state`. */
  scoreAt(state: Schemas['GameStateDto'], events: readonly GameEvent[]): Score | null;
}

/** `wall` for `rule:wall`. */
export const ruleName = (key: string): string => (isDataRule(key) ? key.replace(/^[^:]*:/, '') : key);

export function dataRulesOf(catalogue: Catalogue, resolved: ResolvedRules | null): DataRules {
  const written = Object.entries(resolved?.rules ?? {}).filter(([key]) => isDataRule(key)) as [string, WrittenRule][];
  const isScored = written.some(([, { score }]) => score !== undefined);
  let rules: Rules | undefined;
  return {
    summaries: written.flatMap(([key, { summary }]) => (summary ? `Rule ${ruleName(key)}: ${summary}` : [])),
    verbs: written.flatMap(([, { actions = {} }]) => Object.keys(actions)),
    scoreAt({ turn, result, version }, events) {
      if (!resolved || !isScored) return null;
      if (turn === null) return result?.score ?? null;
      try {
        const { gameType } = (rules ??= composeRules(catalogue, resolved));
        return gameType.interimScore(situationOf(fold(null, events.slice(0, version), gameType), rules));
      } catch {
        // A server's game can be played without the plugins that scoring it here would need.
        return null;
      }
    },
  };
}

/** For a stored game, whose events only name its variant. */
export async function fetchDataRules(
  client: OutflankClient,
  catalogue: Catalogue,
  events: readonly GameEvent[],
): Promise<DataRules> {
  const setup = findEvent(events, 'GameCreated')?.data;
  if (!setup?.variant.name || !Object.keys(setup.versions).some(isDataRule)) return dataRulesOf(catalogue, null);
  const variant = await client.variants.get(setup.variant.name, setup.variant.revision ?? undefined);
  return dataRulesOf(catalogue, resolvedRulesOf(setup, variant));
}
