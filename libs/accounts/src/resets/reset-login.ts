import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { missingField, Players, playerSuspended, Sessions, type LockedPlayer } from '@outflank/identity';
import { Logins } from '../logins/logins';
import { readUsername } from '../logins/username';
import { Guesses } from '../passwords/guesses';
import { hashPassword, requirePassword } from '../passwords/password';
import { PasswordQueue } from '../passwords/password-queue';
import { ownPlayer, type SignedIn } from '../players/own-player';
import { linkExpired, ResetLinks } from './reset-links';

interface Reset {
  readonly token: string;
  readonly password: string;
  readonly username?: string;
}

/** Uses a reset link. A refusal leaves the link as it was. */
export class ResetLogin extends Command<SignedIn> {
  constructor(
    readonly reset: Reset,
    readonly device: string | null,
  ) {
    super();
  }
}

@CommandHandler(ResetLogin)
export class ResetLoginHandler implements ICommandHandler<ResetLogin> {
  constructor(
    private readonly queue: PasswordQueue,
    private readonly guesses: Guesses,
    private readonly logins: Logins,
    private readonly links: ResetLinks,
    private readonly players: Players,
    private readonly sessions: Sessions,
  ) {}

  async execute({ reset, device }: ResetLogin): Promise<SignedIn> {
    const chosen = reset.username === undefined ? undefined : readUsername(reset.username);
    requirePassword(reset.password);
    return this.queue.run(async () => {
      const { playerId } = await this.links.get(reset.token);
      const passwordHash = await hashPassword(reset.password);
      const use = async (player: LockedPlayer): Promise<SignedIn> => {
        // Another request may have used the link meanwhile.
        await this.links.get(reset.token, player.manager);
        if (player.suspended) throw playerSuspended();
        const username = chosen ?? (await this.logins.of(playerId, player.manager))?.username;
        if (username === undefined) throw missingField('username', 'This player has none yet, so choose one.');
        await this.logins.set(player, username, passwordHash);
        return this.startOnlySession(player, username, device);
      };
      return this.players.whileLocked(playerId, use, linkExpired);
    });
  }

  private async startOnlySession(player: LockedPlayer, username: string, device: string | null): Promise<SignedIn> {
    const { id, manager } = player;
    await this.links.remove(id, manager);
    await this.guesses.clear({ username }, manager);
    await this.sessions.endAll(manager, id);
    return { token: await this.sessions.start(manager, id, device), player: ownPlayer(player, username) };
  }
}
