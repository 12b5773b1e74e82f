import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Refused, type BoardData } from '@outflank/rules';
import { GameStates } from '../game-states';
import { GamePoints, type HistoryPoint } from '../game-points';

export class GetBoard extends Query<BoardData> {
  constructor(
    readonly gameId: string,
    readonly point: HistoryPoint = {},
  ) {
    super();
  }
}

@QueryHandler(GetBoard)
export class GetBoardHandler implements IQueryHandler<GetBoard> {
  constructor(
    private readonly points: GamePoints,
    private readonly states: GameStates,
  ) {}

  async execute({ gameId, point }: GetBoard): Promise<BoardData> {
    const board = await this.states.boardOf(await this.points.at(gameId, point));
    if (board) return board;
    const detail =
      'The game has no board until it starts. POST /v1/preview?include=board gives the start of a variant.';
    throw new Refused({ code: 'not-found', detail });
  }
}
