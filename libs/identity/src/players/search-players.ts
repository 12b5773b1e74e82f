import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players, type PlayerPage, type PlayerSearch } from './players';

export class SearchPlayers extends Query<PlayerPage> {
  constructor(readonly search: PlayerSearch) {
    super();
  }
}

@QueryHandler(SearchPlayers)
export class SearchPlayersHandler implements IQueryHandler<SearchPlayers> {
  constructor(private readonly players: Players) {}

  execute({ search }: SearchPlayers): Promise<PlayerPage> {
    return this.players.search(search);
  }
}
