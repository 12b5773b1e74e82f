import { composeRules, ENGINE, evolve, isEvent, PASS, Refused } from '@outflank/rules';
import type { Catalogue, EngineReview, Game, Ply, ReviewedPly } from '@outflank/rules';
import type { SerializedGame } from './history';
import { BUDGETS } from './budget';

export interface ReviewRequest extends SerializedGame {
  /** For the whole game. `BUDGETS.review` if left out. */
  readonly budget?: number | undefined;
}

/** What the reviews of all game types have in common. */
export interface Review {
  /** Every ply, passes included. */
  readonly plies: readonly ReviewedPly[];
}

/** Throws Refused: `review-unavailable` for a game type that offers none, or `game-not-ended`. */
export function review(catalogue: Catalogue, request: ReviewRequest, shouldStop?: () => boolean): EngineReview {
  const rules = composeRules(catalogue, request.rules);
  const { gameType } = rules;
  const engine = ENGINE.of(gameType);
  if (!engine?.review)
    throw new Refused({ code: 'review-unavailable', detail: `Games of ${gameType.title} cannot be reviewed.` });

  const played: Ply[] = [];
  let game: Game | null = null;
  for (const event of request.events) {
    const after = evolve(game, event, gameType);
    if (game?.turn && after.ply > game.ply)
      played.push({ game, move: isEvent(event, 'TurnPassed') ? PASS : gameType.moveOf(event) });
    game = after;
  }
  if (game?.status !== 'ended')
    throw new Refused({ code: 'game-not-ended', detail: 'A game can be reviewed once it has ended.' });

  return engine.review(played, rules, { budget: request.budget ?? BUDGETS.review, shouldStop });
}
