import { ContractViolation, Refused } from '@outflank/rules';
import type { Catalogue, Choice, Playable } from '@outflank/rules';
import { replay, type History } from './history';
import { botPlaying, nameOf, type BotName } from './roster';
import { BUDGETS } from './work';

export interface Asking {
  readonly bot: string;
  /** One seed can serve a whole game. */
  readonly seed?: number | undefined;
  /** `BUDGETS.live` if left out. */
  readonly budget?: number | undefined;
}

export type MoveRequest = History & Asking;

export interface ChosenMove extends Choice {
  /** The bot that really chose. */
  readonly bot: BotName;
}

/** For a game in memory, such as a Match. Throws Refused: `unknown-bot`, `game-not-started` or `game-over`. */
export function askBot(at: Playable, asking: Asking, shouldStop?: () => boolean): ChosenMove {
  const { seed = 0, budget = BUDGETS.live } = asking;
  const bot = botPlaying(at.rules, asking.bot);
  if (at.game.status === 'waiting')
    throw new Refused({ code: 'game-not-started', detail: 'The game has not started.' });
  if (at.game.turn === null)
    throw new Refused({ code: 'game-over', detail: 'The game is over, so there is no move to choose.' });
  try {
    return { ...bot.choose(at, seed, { budget, shouldStop }), bot: nameOf(bot) };
  } catch (error) {
    throw ContractViolation.thrown(error, null);
  }
}

/** The same from plain JSON. */
export const chooseMove = (catalogue: Catalogue, request: MoveRequest, shouldStop?: () => boolean): ChosenMove =>
  askBot(replay(catalogue, request), request, shouldStop);
