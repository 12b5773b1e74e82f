import type { Catalogue } from '../catalogue';
import { attributeErrors, moduleIdOf } from '../composition/module-instance';
import { composeRules } from '../composition/rules';
import { countIdenticalGames } from '../conformance/identical-games';
import { orViolation } from '../conformance/replay';
import type { Match } from '../match';
import { pathOf, quote, type Problem } from '../problem';
import { resolveVariant, type Variant } from './resolve-variant';

/** The modules' warnings about their own parameters. */
export function moduleWarnings(catalogue: Catalogue, { resolved, hash }: Variant): Problem[] {
  const { slots, seats } = composeRules(catalogue, resolved, hash);
  return Object.entries(resolved.rules).flatMap(([key, parameters]) => {
    const module = catalogue.module(resolved.gameType, moduleIdOf(key));
    return attributeErrors(key, () => module?.warnings?.(parameters, { slots, seats }) ?? [])().map(
      ({ path = [], ...warning }) => ({
        code: 'module-warning',
        path: pathOf('rules', key, ...path),
        ...warning,
      }),
    );
  });
}

export function overAtStartWarnings(matches: readonly Match[]): Problem[] {
  const over = matches.filter(({ game }) => game.status === 'ended' && game.ply === 0);
  const [first] = over;
  if (!first) return [];
  const how = over.length === matches.length ? 'The game is' : `${over.length} of ${matches.length} games were`;
  const message = `${how} over at the start, before any move. Check the starting position and the rules that forbid moves.`;
  return [{ code: 'over-at-start', path: 'rules', message, moves: [], seed: first.seed }];
}

/** Fewer games than this say too little to be worth a warning. */
const MIN_GAMES = 10;

/** Warns of each of the definition's own rules that makes no difference to random games. */
export function noEffectWarnings(
  catalogue: Catalogue,
  variant: Variant,
  parents: ReadonlyMap<string, Variant>,
  shouldStop: () => boolean,
): Problem[] {
  const written = Object.entries(variant.definition.rules ?? {});
  return written.flatMap(([key, parameters]) => {
    if (parameters === null || shouldStop()) return [];
    const rules = Object.fromEntries(written.filter(([other]) => other !== key));
    const without = resolveVariant(catalogue, { ...variant.definition, rules }, parents);
    // The rules may fail without the module, as when it forbids a move on which another throws: then it has an effect.
    const games = without.ok && orViolation(() => countIdenticalGames(catalogue, [variant, without.value], shouldStop));
    if (typeof games !== 'number' || games < MIN_GAMES) return [];
    const message = `${quote(key)} made no difference in ${games} random games. Unless it is meant to be that rare, change it or remove it.`;
    return [{ code: 'no-effect', path: pathOf('rules', key), message }];
  });
}
