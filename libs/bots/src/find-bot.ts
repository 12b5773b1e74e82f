import { ENGINE, quote, Refused, suggest } from '@outflank/rules';
import type { Bot, GameType, Rules } from '@outflank/rules';
import { mcts } from './mcts';
import { random } from './random';

/** As PlayerJoined records a bot. */
export interface BotName {
  readonly id: string;
  readonly version: number;
}

export const botNameOf = ({ id, version }: Bot): BotName => ({ id, version });

/** The bots that play any game, then the game type's own, whose last is its strongest. */
export const botsFor = (gameType: GameType): Bot[] => [random, mcts, ...(ENGINE.of(gameType)?.bots ?? [])];

export const strongestBot = (gameType: GameType): Bot => ENGINE.of(gameType)?.bots.at(-1) ?? mcts;

/** Throws Refused, with the code `unknown-bot`. */
export function findBot(gameType: GameType, id: string): Bot {
  const bots = botsFor(gameType);
  const bot = bots.find((each) => each.id === id);
  if (bot) return bot;
  const known = bots.map((each) => each.id);
  throw new Refused({ code: 'unknown-bot', detail: `${gameType.title} has no bot ${quote(id)}${suggest(id, known)}` });
}

/** The requested bot, or its substitute under rules that it cannot play. */
export function resolveBot(rules: Rules, id: string): Bot {
  const bot = findBot(rules.gameType, id);
  return bot.substitute?.(rules) ?? bot;
}
