import { Controller, Get, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { gamePageOf, GetBoard, GetGame, GetGameEvents, GetGameRules, ListGames } from '@outflank/games';
import type { GameEventList, GamePage, GameRules, GameState } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import type { BoardData } from '@outflank/rules';
import { OptionalCaller, refuseBoth, TakesToken, WithEtag } from '../http';
import { BoardDto } from './board.dto';
import { GamePageDto, LobbyFilterDto } from './lobby.dto';
import { GameHistoryDto, GameRulesDto, HistoryPointDto, ReadingDto } from './reading.dto';
import { GameStateDto } from './state.dto';

@ApiTags('games')
@Controller('v1/games')
export class GamesController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @TakesToken()
  @ApiOperation({
    summary: 'List games, newest first',
    description:
      "The list is a moment behind the log. It has unlisted games only for their own players' tokens and the staff's.",
  })
  @ApiOkResponse({ type: GamePageDto })
  async listGames(@Query() filter: LobbyFilterDto, @OptionalCaller() caller?: Caller): Promise<GamePage> {
    const [found] = await this.queries.execute(new ListGames(filter, { caller }));
    return gamePageOf(found);
  }

  @Get(':id')
  @WithEtag()
  @ApiOperation({ summary: "Read a game's state, now or at an earlier ply or version" })
  @ApiOkResponse({ type: GameStateDto })
  getGame(@Param('id') id: string, @Query() point: HistoryPointDto): Promise<GameState> {
    refuseBoth(point, 'ply', 'version');
    return this.queries.execute(new GetGame(id, point));
  }

  @Get(':id/board')
  @WithEtag()
  @ApiOperation({
    summary: "Read a game's board and legal moves, in one form for every game type",
    description: 'Now, or at an earlier ply or version. A game has no board until it starts.',
  })
  @ApiOkResponse({ type: BoardDto })
  getBoard(@Param('id') id: string, @Query() point: HistoryPointDto): Promise<BoardData> {
    refuseBoth(point, 'ply', 'version');
    return this.queries.execute(new GetBoard(id, point));
  }

  @Get(':id/events')
  @WithEtag()
  @ApiOperation({ summary: "Read a game's whole history" })
  @ApiOkResponse({ type: GameHistoryDto })
  getGameEvents(@Param('id') id: string, @Query() { after, include }: ReadingDto): Promise<GameEventList> {
    return this.queries.execute(new GetGameEvents(id, { after, withStates: include === 'state' }));
  }

  @Get(':id/rules')
  @WithEtag()
  @ApiOperation({ summary: 'Read the rules that a game is played under' })
  @ApiOkResponse({ type: GameRulesDto })
  getGameRules(@Param('id') id: string): Promise<GameRules> {
    return this.queries.execute(new GetGameRules(id));
  }
}
