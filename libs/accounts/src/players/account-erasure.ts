import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Logins } from '../logins/logins';
import { Guesses } from '../passwords/guesses';
import { ResetLinks } from '../resets/reset-links';

@Injectable()
export class AccountErasure {
  constructor(
    private readonly logins: Logins,
    private readonly links: ResetLinks,
    private readonly guesses: Guesses,
  ) {}

  /** Call it after `Players.erase`, in the same transaction, which then holds the player's lock. */
  async erase(playerId: string, manager: EntityManager): Promise<void> {
    const login = await this.logins.of(playerId, manager);
    await this.logins.remove(playerId, manager);
    await this.links.remove(playerId, manager);
    await this.guesses.clear({ playerId }, manager);
    if (login) await this.guesses.clear({ username: login.username }, manager);
  }
}
