import { Injectable } from '@nestjs/common';
import { turnAllowanceMs } from '@outflank/bots';
import { Catalogue, chargedUntil, deadlineOf, isLate, type Game, type Rules } from '@outflank/rules';
import { botOnTurn } from '../bots/bot-on-turn';
import { pluginsOf } from '../plugins/plugin-names';
import { Uptime } from '../uptime/uptime';

/** Less is not worth an event, unless the game depends on it. */
const MIN_OWED_MS = 100;
/** A bot's move may overrun its allowance by this much before the rest is given back. */
const BOT_OVERRUN_MS = 1000;

/** Works out how much of the running turn is the server's doing. */
@Injectable()
export class TimeOwed {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly uptime: Uptime,
  ) {}

  /** What to give back to the seat on turn. 0 if it has run out of time even so. */
  async ms(game: Game, rules: Rules, now: number): Promise<number> {
    if (!game.clock?.deadline) return 0;
    if (botOnTurn(game)) return owedToBot(game, rules, now);
    const isOverdue = isLate(game, now);
    const [plugins, turn] = [pluginsOf(this.catalogue, game.setup), { since: chargedUntil(game), until: now }];
    const lost = await (isOverdue
      ? this.uptime.lostInLateTurn(plugins, turn, deadlineOf(game))
      : this.uptime.lostMs(plugins, turn));
    if (isLate(game, now - lost)) return 0;
    return isOverdue || lost >= MIN_OWED_MS ? lost : 0;
  }
}

/** A bot plans to take a small part of its time. The rest went on a queue or an outage, so it never runs out. */
function owedToBot(game: Game, rules: Rules, now: number): number {
  const since = chargedUntil(game);
  const planned = Math.floor(turnAllowanceMs({ game, rules }));
  const taken = now - since;
  return taken > Math.min(planned + BOT_OVERRUN_MS, (deadlineOf(game) - since) / 2) ? taken - planned : 0;
}
