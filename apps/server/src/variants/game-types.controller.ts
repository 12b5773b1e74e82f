import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { ListGameTypes, type GameTypeList } from '@outflank/variants';
import { GameTypeListDto } from './game-type.dto';

@ApiTags('variants')
@Controller('v1/game-types')
export class GameTypesController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @ApiOperation({ summary: 'List the game types that are loaded, and what each offers' })
  @ApiOkResponse({ type: GameTypeListDto })
  listGameTypes(): Promise<GameTypeList> {
    return this.queries.execute(new ListGameTypes());
  }
}
