import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Players, refuseImported } from '@outflank/identity';
import { ResetLinks } from './reset-links';

export interface IssuedResetLink {
  readonly token: string;
  readonly path: string;
  readonly expiresAt: string;
}

export class CreateResetLink extends Command<IssuedResetLink> {
  constructor(readonly playerId: string) {
    super();
  }
}

@CommandHandler(CreateResetLink)
export class CreateResetLinkHandler implements ICommandHandler<CreateResetLink> {
  constructor(
    private readonly players: Players,
    private readonly links: ResetLinks,
  ) {}

  async execute({ playerId }: CreateResetLink): Promise<IssuedResetLink> {
    const { token, expiresAt } = await this.players.whileLocked(playerId, (player) => {
      refuseImported(playerId);
      return this.links.issue(player);
    });
    // A browser sends no fragment, so no proxy or server logs the token.
    return { token, path: `/reset#${token}`, expiresAt: expiresAt.toISOString() };
  }
}
