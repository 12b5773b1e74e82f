import { Injectable } from '@nestjs/common';
import { Logins } from '@outflank/accounts';
import type { Caller } from '@outflank/identity';
import { getOwn, quote, Refused, type Actor, type Game, type Seat, type Setup } from '@outflank/rules';
import { playerIdsOf } from '../player-ids';
import { stakesOf } from './stakes';

const NEEDS_LOGIN = 'Rated games are for players with a login. PUT /v1/players/me/login gives you one.';

const needsPlayers = (detail: string): Refused => new Refused({ code: 'rated-needs-players', detail });

export const ratedBotRefusal = (setup: Setup): Refused | null =>
  stakesOf(setup).rated ? needsPlayers('A bot cannot play in a rated game. Create an unrated one for it.') : null;

/** Keeps each seat of a rated game for a different player with a login. */
@Injectable()
export class RatedSeats {
  constructor(private readonly logins: Logins) {}

  async requireLogin(playerId: string): Promise<void> {
    const refusal = await this.loginRefusal(playerId);
    if (refusal) throw refusal;
  }

  async requireForCreation(
    { id, role }: Caller,
    seat: Seat | undefined,
    reserved: Readonly<Record<Seat, string>> = {},
  ): Promise<void> {
    if (role === 'player') await this.requireLogin(id);
    const ids = Object.values({ ...(seat !== undefined && { [seat]: id }), ...reserved });
    if (new Set(ids).size < ids.length)
      throw needsPlayers('A rated game needs a different player in each seat, and one player would have two.');
    const held = await this.logins.heldBy(ids);
    const [guestSeat] = Object.entries(reserved).find(([, player]) => !held.has(player)) ?? [];
    if (guestSeat !== undefined)
      throw needsPlayers(`The seat ${quote(guestSeat)} is reserved for a guest, and a rated game needs a login.`);
  }

  /** For a Join that the rules accept. Its append checks the version, so of two racing joins the second is asked again. */
  async joinRefusal({ setup, players }: Game, actor: Actor, seat: Seat | undefined): Promise<Refused | null> {
    if (!stakesOf(setup).rated || actor === null) return null;
    if (playerIdsOf(Object.values(players)).includes(actor)) {
      const detail = 'You already have a seat, and a rated game needs a different player in each.';
      return new Refused({ code: 'already-seated', detail });
    }
    const kept = setup.seats.find((each) => getOwn(setup.reserved ?? {}, each) === actor);
    if (kept === undefined) return this.loginRefusal(actor);
    if ((seat ?? kept) === kept) return null;
    return needsPlayers(`The seat ${quote(kept)} is kept for you, and a rated game gives you only one. Take that one.`);
  }

  private async loginRefusal(playerId: string): Promise<Refused | null> {
    const held = await this.logins.heldBy([playerId]);
    return held.has(playerId) ? null : new Refused({ code: 'login-required', detail: NEEDS_LOGIN });
  }
}
