import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GetOwnPlayer } from '../players/get-own-player';
import type { OwnPlayer } from '../players/own-player';
import { ResetLinks } from './reset-links';

export interface CheckedResetLink {
  readonly player: OwnPlayer;
  readonly expiresAt: string;
}

export class CheckResetLink extends Query<CheckedResetLink> {
  constructor(readonly token: string) {
    super();
  }
}

@QueryHandler(CheckResetLink)
export class CheckResetLinkHandler implements IQueryHandler<CheckResetLink> {
  constructor(
    private readonly links: ResetLinks,
    private readonly queries: QueryBus,
  ) {}

  async execute({ token }: CheckResetLink): Promise<CheckedResetLink> {
    const { playerId, expiresAt } = await this.links.get(token);
    return { player: await this.queries.execute(new GetOwnPlayer(playerId)), expiresAt: expiresAt.toISOString() };
  }
}
