import { reversi } from '@outflank/reversi';
import { Catalogue, Match, resolveVariant } from '@outflank/rules';
import { santorini } from '@outflank/santorini';
import { pile } from '../../rules/test/pile';
import { askBot } from '../src';

export const catalogue = new Catalogue([pile, reversi, santorini]);

export function variantOf(gameType, rules = {}, from = catalogue) {
  const variant = resolveVariant(from, { gameType, rules }, new Map());
  if (!variant.ok) throw new Error(JSON.stringify(variant.problems));
  return variant.value;
}

export const start = (gameType, rules, from = catalogue) => Match.start(from, variantOf(gameType, rules, from));

/** Plays to the end, with every contract checked. `optionsFor` is given the seat on turn. */
export function playOut(from, optionsFor) {
  let match = from;
  while (match.game.turn !== null) match = match.play(askBot(match, optionsFor(match.game.turn)).move);
  return match;
}
