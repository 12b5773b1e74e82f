import { ContractViolation, Refused } from '@outflank/rules';
import type { Catalogue, BotChoice, Playable } from '@outflank/rules';
import { replay, type SerializedGame } from './history';
import { resolveBot, botNameOf, type BotName } from './find-bot';
import { BUDGETS } from './budget';

export interface BotOptions {
  readonly bot: string;
  /** One seed can serve a whole game. */
  readonly seed?: number | undefined;
  /** `BUDGETS.live` if left out. */
  readonly budget?: number | undefined;
}

export type MoveRequest = SerializedGame & BotOptions;

export interface ChosenMove extends BotChoice {
  /** The bot that chose, which may be a substitute for the one requested. */
  readonly bot: BotName;
}

/** For a game in memory, such as a Match. Throws Refused: `unknown-bot`, `game-not-started` or `game-over`. */
export function askBot(at: Playable, options: BotOptions, shouldStop?: () => boolean): ChosenMove {
  const { seed = 0, budget = BUDGETS.live } = options;
  const bot = resolveBot(at.rules, options.bot);
  if (at.game.status === 'waiting')
    throw new Refused({ code: 'game-not-started', detail: 'The game has not started.' });
  if (at.game.turn === null)
    throw new Refused({ code: 'game-over', detail: 'The game is over, so there is no move to choose.' });
  try {
    return { ...bot.choose(at, seed, { budget, shouldStop }), bot: botNameOf(bot) };
  } catch (error) {
    throw ContractViolation.thrown(error, null);
  }
}

/** `askBot` for a game given as plain JSON. */
export const chooseMove = (catalogue: Catalogue, request: MoveRequest, shouldStop?: () => boolean): ChosenMove =>
  askBot(replay(catalogue, request), request, shouldStop);
