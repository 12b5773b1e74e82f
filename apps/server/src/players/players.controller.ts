import { Body, Controller, Delete, Get, Header, HttpCode, Param, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { ErasePlayer } from '@outflank/games';
import { GetPlayer, RegisterPlayer, ReplaceToken, SearchPlayers } from '@outflank/identity';
import type { Caller, Player, PlayerPage, PlayerWithToken } from '@outflank/identity';
import { CurrentCaller, Roles } from '../http';
import { PlayerDto, PlayerPageDto, PlayerWithTokenDto, RegisterPlayerDto, SearchPlayersDto } from './player.dto';

const ERASURE_DESCRIPTION =
  'Removes the name, the token and the labels of their games, for good. The games keep the id.';

@ApiTags('players')
@Controller('v1/players')
export class PlayersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Register a player' })
  @ApiCreatedResponse({ type: PlayerWithTokenDto })
  registerPlayer(@Body() { name, engine }: RegisterPlayerDto): Promise<PlayerWithToken> {
    return this.commands.execute(new RegisterPlayer(name, engine));
  }

  @Get()
  @Roles('admin')
  @ApiOperation({ summary: 'Search players by name' })
  @ApiOkResponse({ type: PlayerPageDto })
  searchPlayers(@Query() search: SearchPlayersDto): Promise<PlayerPage> {
    return this.queries.execute(new SearchPlayers(search));
  }

  @Get('me')
  @Roles('player')
  @ApiOperation({ summary: 'Read the player who holds this token' })
  @ApiOkResponse({ type: PlayerDto })
  getMe(@CurrentCaller() caller: Caller): Promise<Player> {
    return this.queries.execute(new GetPlayer(caller.id));
  }

  @Get(':id')
  @ApiOperation({ summary: 'Read a player' })
  @ApiOkResponse({ type: PlayerDto })
  getPlayer(@Param('id') id: string): Promise<Player> {
    return this.queries.execute(new GetPlayer(id));
  }

  @Post('me/token')
  @Roles('player')
  @HttpCode(200)
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Replace your token', description: 'The old one stops on every node within 5 s.' })
  @ApiOkResponse({ type: PlayerWithTokenDto })
  replaceMyToken(@CurrentCaller() caller: Caller): Promise<PlayerWithToken> {
    return this.commands.execute(new ReplaceToken(caller.id));
  }

  @Post(':id/token')
  @Roles('admin')
  @HttpCode(200)
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: "Replace a player's token", description: 'The old one stops on every node within 5 s.' })
  @ApiOkResponse({ type: PlayerWithTokenDto })
  replacePlayerToken(@Param('id') id: string): Promise<PlayerWithToken> {
    return this.commands.execute(new ReplaceToken(id));
  }

  @Delete('me')
  @Roles('player')
  @HttpCode(204)
  @ApiOperation({ summary: 'Erase yourself', description: ERASURE_DESCRIPTION })
  @ApiNoContentResponse()
  eraseMe(@CurrentCaller() caller: Caller): Promise<void> {
    return this.commands.execute(new ErasePlayer(caller.id));
  }

  @Delete(':id')
  @Roles('admin')
  @HttpCode(204)
  @ApiOperation({ summary: 'Erase a player', description: ERASURE_DESCRIPTION })
  @ApiNoContentResponse()
  erasePlayer(@Param('id') id: string): Promise<void> {
    return this.commands.execute(new ErasePlayer(id));
  }
}
