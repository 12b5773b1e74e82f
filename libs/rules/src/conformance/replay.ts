import { seedFor } from '../chance';
import type { Rules } from '../composition/rules';
import { ContractViolation } from '../contract';
import type { Game } from '../game';
import { PASS, type Match } from '../match';
import { decide, type Command } from '../operations/decide';
import type { Decision } from '../operations/operation';
import { choicesOf } from '../view';

/** The move or pass that led to a step of a match. Null for the commands that set the game up. */
export function moveInto({ last: { type, events }, rules }: Match): string | null {
  if (type === 'Pass') return PASS;
  return type === 'Play' && events[0] ? rules.gameType.moveOf(events[0]) : null;
}

export const movesOf = (match: Match): string[] => match.steps.flatMap((step) => moveInto(step) ?? []);

/** The legal moves, and `pass` where that is allowed. */
export function choicesIn(game: Game, rules: Rules): readonly string[] {
  const { legalMoves, canPass } = choicesOf(game, rules);
  return canPass ? [...legalMoves, PASS] : legalMoves;
}

/** Decides a command in an altered copy of a match's game, with the chance that the match had. */
export function decideAs(match: Match, game: Game, command: Command, rules: Rules, postconditions = true): Decision {
  return decide(game, command, rules, { seed: seedFor(match.seed, match.game.version), postconditions });
}

/** What `play` gives, or the violation if the rules fail. */
export function orViolation<T>(play: () => T): T | ContractViolation {
  try {
    return play();
  } catch (error) {
    if (error instanceof ContractViolation) return error;
    throw error;
  }
}
