import { sidesOf, situationOf, type Engine, type Seat, type Situation } from '@outflank/rules';
import type { CheckedGame } from './checked-game';
import type { BoardGame } from './shape';

/** Shares one win among the sides, by the softmax of their values. Partners split their side's share. */
function winChances(game: CheckedGame, situation: Situation<BoardGame>): Record<Seat, number> | null {
  const { slots, seats } = situation;
  // The game's evaluation knows nothing of a rule that changes the goal.
  if (slots.score || slots.endings.length + slots.bonus.length > 0) return null;
  const sides = sidesOf(slots.teams, seats);
  const values = sides.map((side) => side.reduce((sum, seat) => sum + game.evaluate(situation, seat), 0));
  const weights = values.map((value) => Math.exp(value - Math.max(...values)));
  const total = weights.reduce((a, b) => a + b);
  const chances: Record<Seat, number> = {};
  for (const [index, side] of sides.entries())
    for (const seat of side) chances[seat] = (weights[index] ?? 0) / total / side.length;
  return chances;
}

export const engineOf = (game: CheckedGame): Engine => ({
  bots: [],
  winChances: (at) => winChances(game, situationOf(at.game, at.rules) as Situation<BoardGame>),
});
