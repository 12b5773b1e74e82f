import { capitalised } from '@outflank/client';
import { readSide } from '../game-types';
import type { ParsedArgs } from '../words';

/**
 * The bot of each seat that has one. `--bot SIDE=BOT` gives one seat to a bot, and `--bot BOT` all that are left but
 * `mine`.
 */
export function botsBySeat(
  args: ParsedArgs,
  gameType: string,
  seats: readonly string[],
  mine: string,
): Record<string, string> {
  const given = args.all('bot').map((text) => /^(?:([^=]*)=)?(.*)$/s.exec(text)?.slice(1) ?? []);
  const forRest = given.findLast(([side]) => side === undefined)?.[1];
  const rest = forRest === undefined ? [] : seats.filter((seat) => seat !== mine).map((seat) => [seat, forRest]);
  const named = given.flatMap(([side, bot = '']) =>
    side === undefined ? [] : [[readSide(side, gameType, seats), bot]],
  );
  return Object.fromEntries([...rest, ...named]) as Record<string, string>;
}

export function refuseBotAt(bots: Readonly<Record<string, string>>, mine: string): void {
  if (Object.hasOwn(bots, mine)) throw new Error(`${capitalised(mine)} is your side, so no bot can have it.`);
}
