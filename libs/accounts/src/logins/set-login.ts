import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { missingField, Players, Sessions, type SessionHolder } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import { Guesses } from '../passwords/guesses';
import { hashPassword, requirePassword } from '../passwords/password';
import { PasswordQueue } from '../passwords/password-queue';
import { ownPlayer, type OwnPlayer } from '../players/own-player';
import { ResetLinks } from '../resets/reset-links';
import { Logins } from './logins';
import { readUsername } from './username';

interface NewLogin {
  readonly username: string;
  readonly password: string;
  readonly currentPassword?: string;
}

const wrongPassword = (): Refused =>
  new Refused({
    code: 'wrong-password',
    detail: 'The current password is wrong. If you have forgotten it, ask an admin for a reset link.',
  });

/** Gives a guest a login, or changes one. */
export class SetLogin extends Command<OwnPlayer> {
  constructor(
    readonly holder: SessionHolder,
    readonly login: NewLogin,
  ) {
    super();
  }
}

@CommandHandler(SetLogin)
export class SetLoginHandler implements ICommandHandler<SetLogin> {
  constructor(
    private readonly queue: PasswordQueue,
    private readonly guesses: Guesses,
    private readonly logins: Logins,
    private readonly links: ResetLinks,
    private readonly players: Players,
    private readonly sessions: Sessions,
  ) {}

  async execute({ holder, login }: SetLogin): Promise<OwnPlayer> {
    const username = readUsername(login.username);
    requirePassword(login.password);
    return this.queue.run(async () => {
      const checkedHash = await this.checkCurrent(holder, login.currentPassword);
      const passwordHash = await hashPassword(login.password);
      return this.players.whileSignedIn(holder, async (player, sessionId) => {
        const { id, manager } = player;
        if ((await this.logins.of(id, manager))?.passwordHash !== checkedHash) throw wrongPassword();
        await this.logins.set(player, username, passwordHash);
        await this.links.remove(id, manager);
        await this.sessions.endAll(manager, id, { except: sessionId });
        return ownPlayer(player, username);
      });
    });
  }

  /** Gives the hash that the password matched, or nothing for a guest. */
  private async checkCurrent(holder: SessionHolder, password: string | undefined): Promise<string | undefined> {
    const { playerId } = holder;
    const { source, login } = await this.players.whileSignedIn(holder, async ({ manager }, sessionId) => ({
      source: sessionId,
      login: await this.logins.of(playerId, manager),
    }));
    if (!login) return undefined;
    if (password === undefined)
      throw missingField('currentPassword', 'You have a login, and changing it needs its password.');
    if (!(await this.guesses.isRight({ account: { playerId }, source, password }, login.passwordHash)))
      throw wrongPassword();
    return login.passwordHash;
  }
}
