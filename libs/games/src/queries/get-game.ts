import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { GameState } from '@outflank/rules';
import { GamePoints, type HistoryPoint } from '../game-points';
import { GameStates } from '../game-states';

export class GetGame extends Query<GameState> {
  constructor(
    readonly gameId: string,
    readonly point: HistoryPoint = {},
  ) {
    super();
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(
    private readonly points: GamePoints,
    private readonly states: GameStates,
  ) {}

  async execute({ gameId, point }: GetGame): Promise<GameState> {
    return this.states.of(gameId, await this.points.at(gameId, point));
  }
}
