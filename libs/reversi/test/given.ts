import { builtInVariants, Catalogue, Match, resolveVariant } from '@outflank/rules';
import { testKit } from '@outflank/testing';
import { parsePosition, reversi } from '../src';

const kit = testKit(reversi);
export const { assertConforms, assertModule } = kit;
export const catalogue = new Catalogue([reversi]);
export const builtIns = builtInVariants(catalogue);

export function positionOf(text) {
  const parsed = parsePosition(text);
  if (!parsed.ok) throw new Error(parsed.message);
  return parsed.position;
}

/** A started game under some rules, from the usual start or from a position such as `[XO./XXX]`. */
export function given(...args) {
  const [text, rules = {}] = typeof args[0] === 'string' ? args : [null, ...args];
  return kit.given(text ? { 'start-position': { board: positionOf(text).toRows() }, ...rules } : rules);
}

export const resolve = (rules) => resolveVariant(catalogue, { gameType: 'reversi', rules }, new Map());

export const startMatch = (rules = {}, seed = 0) =>
  Match.start(catalogue, builtIns.get('standard'), { overrides: rules, seed });
