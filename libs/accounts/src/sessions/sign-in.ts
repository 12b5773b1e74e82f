import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Players, playerSuspended, Sessions, type LockedPlayer } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import { Logins, type Login } from '../logins/logins';
import { Guesses } from '../passwords/guesses';
import { PasswordQueue } from '../passwords/password-queue';
import { ownPlayer, type SignedIn } from '../players/own-player';

const wrongLogin = (): Refused =>
  new Refused({
    code: 'unauthenticated',
    detail: 'The username or the password is wrong. If you have forgotten them, ask an admin for a reset link.',
  });

export class SignIn extends Command<SignedIn> {
  constructor(
    readonly typed: { readonly username: string; readonly password: string },
    readonly address: string,
    readonly device: string | null,
  ) {
    super();
  }
}

@CommandHandler(SignIn)
export class SignInHandler implements ICommandHandler<SignIn> {
  constructor(
    private readonly queue: PasswordQueue,
    private readonly guesses: Guesses,
    private readonly logins: Logins,
    private readonly players: Players,
    private readonly sessions: Sessions,
  ) {}

  async execute({ typed, address, device }: SignIn): Promise<SignedIn> {
    const { username, password } = typed;
    return this.queue.run(async () => {
      const login = await this.logins.named(username);
      const isRight = await this.guesses.isRight(
        { account: { username }, source: address, password },
        login?.passwordHash,
      );
      if (!login || !isRight) throw wrongLogin();
      return this.players.whileLocked(login.playerId, (player) => this.start(player, login, device), wrongLogin);
    });
  }

  private async start(player: LockedPlayer, checked: Login, device: string | null): Promise<SignedIn> {
    // The password may have changed while it was being checked.
    const login = await this.logins.of(player.id, player.manager);
    if (login?.passwordHash !== checked.passwordHash) throw wrongLogin();
    if (player.suspended) throw playerSuspended();
    return {
      token: await this.sessions.start(player.manager, player.id, device),
      player: ownPlayer(player, login.username),
    };
  }
}
