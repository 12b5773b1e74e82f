import { chargedUntil } from '../clock/clock';
import type { Rules } from '../composition/rules';
import { ContractViolation } from '../contract';
import type { Game } from '../game';
import { choicesOf } from '../view';
import { decide, type Command } from './decide';

/** Why the seat on turn has no move or pass that works. Null if it has one, or if no seat is on turn. */
export function blockingFault(game: Game, rules: Rules): string | null {
  if (game.turn === null) return null;
  const actor = game.players[game.turn]?.playerId ?? null;
  const options = { seed: 0, now: game.clock ? chargedUntil(game) : 0 };
  const faultIn = (command: Command): string | null => {
    try {
      const decision = decide(game, command, rules, options);
      return decision.ok ? null : `The rules refuse a move that they list: ${decision.refusal.detail}`;
    } catch (error) {
      return ContractViolation.thrown(error, null).detail;
    }
  };

  let commands: Command[];
  try {
    const { legalMoves, canPass } = choicesOf(game, rules);
    commands = legalMoves.map((move) => ({ type: 'Play', actor, move }));
    if (canPass) commands.push({ type: 'Pass', actor });
  } catch (error) {
    return ContractViolation.thrown(error, null).detail;
  }
  let fault: string | null = 'The rules allow neither a move nor a pass.';
  for (const command of commands) {
    fault = faultIn(command);
    if (fault === null) break;
  }
  return fault;
}
