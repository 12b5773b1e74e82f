import { chargedUntil, commandFor, decide, viewGame, type Catalogue } from '@outflank/rules';
import { replay, type SerializedGame } from './history';

/** Runs all the rules that a bot seat's move would, and keeps nothing. It shows only that they come to an end. */
export function rehearse(catalogue: Catalogue, history: SerializedGame, move: string): void {
  const { game, rules } = replay(catalogue, history);
  try {
    const decision = decide(game, commandFor(move), rules, { seed: 0, now: game.clock ? chargedUntil(game) : 0 });
    if (decision.ok) viewGame(decision.game, rules.gameType, rules);
  } catch {
    // The real command reports what a module throws.
  }
}
