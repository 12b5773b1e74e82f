import { randomInt } from 'node:crypto';
import { resolveBot, BUDGETS } from '@outflank/bots';
import { composeRules, type Catalogue, type Variant } from '@outflank/rules';
import type { PlaytestPlan, PlaytestOptions } from '@outflank/variants';

/** `mcts` plays any variant by that variant's own rules, and varies its play. */
export const PLAYTEST_DEFAULTS = { games: 100, bot: 'mcts' } as const;
export const MAX_PLAYTEST_SEED = 2 ** 32 - 1;

/** Fills in the defaults and pins the bot. Throws Refused: `unknown-bot` or `rules-unavailable`. */
export function planPlaytest(
  catalogue: Catalogue,
  { definition, resolved, hash, options, optionVersions }: Variant,
  revision: number | null,
  requested: PlaytestOptions,
): PlaytestPlan {
  const { games = PLAYTEST_DEFAULTS.games, bot = PLAYTEST_DEFAULTS.bot } = requested;
  const { id, version } = resolveBot(composeRules(catalogue, resolved), bot);
  return {
    variant: { definition, resolved, hash, options, optionVersions },
    revision,
    games,
    bot: { id, version },
    seed: requested.seed ?? randomInt(MAX_PLAYTEST_SEED + 1),
    budget: BUDGETS.playtest,
  };
}
