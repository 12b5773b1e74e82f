import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players } from '@outflank/identity';
import { Logins } from '../logins/logins';
import type { OwnPlayer } from './own-player';

export class GetOwnPlayer extends Query<OwnPlayer> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetOwnPlayer)
export class GetOwnPlayerHandler implements IQueryHandler<GetOwnPlayer> {
  constructor(
    private readonly players: Players,
    private readonly logins: Logins,
  ) {}

  async execute({ playerId }: GetOwnPlayer): Promise<OwnPlayer> {
    const [player, login] = await Promise.all([this.players.get(playerId), this.logins.of(playerId)]);
    return { ...player, username: login?.username ?? null };
  }
}
