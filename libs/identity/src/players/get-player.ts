import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players } from './players';
import type { Player } from './profile';

export class GetPlayer extends Query<Player> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetPlayer)
export class GetPlayerHandler implements IQueryHandler<GetPlayer> {
  constructor(private readonly players: Players) {}

  execute({ playerId }: GetPlayer): Promise<Player> {
    return this.players.get(playerId);
  }
}
