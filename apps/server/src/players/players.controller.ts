import { Body, Controller, Delete, Get, Header, HttpCode, Param, Patch, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { GetOwnPlayer, SearchPlayers, type OwnPlayer, type PlayerPage } from '@outflank/accounts';
import { ErasePlayer } from '@outflank/games';
import {
  CheckSession,
  GetPlayer,
  RegisterPlayer,
  RenamePlayer,
  ReplaceOwnToken,
  ReplaceToken,
  SetSuspended,
} from '@outflank/identity';
import type { Caller, Player, PlayerWithToken, SessionHolder } from '@outflank/identity';
import { Device } from '../accounts/device';
import { CurrentCaller, CurrentSession, Roles } from '../http';
import { OwnPlayerDto, PlayerDto, PlayerPageDto, PlayerWithTokenDto } from './player.dto';
import { RegisterPlayerDto, RenamePlayerDto, SearchPlayersDto } from './player.dto';

const ERASURE_DESCRIPTION =
  'Removes the name, the login, the sessions and the labels of their games, for good. The games keep the id.';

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
  registerPlayer(
    @Body() { name, engine }: RegisterPlayerDto,
    @Device() device: string | null,
  ): Promise<PlayerWithToken> {
    return this.commands.execute(new RegisterPlayer(name, { engine, device }));
  }

  @Get()
  @Roles('admin')
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Search players' })
  @ApiOkResponse({ type: PlayerPageDto })
  searchPlayers(@Query() search: SearchPlayersDto): Promise<PlayerPage> {
    return this.queries.execute(new SearchPlayers(search));
  }

  @Get('me')
  @Roles('player')
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Read the player who holds this token' })
  @ApiOkResponse({ type: OwnPlayerDto })
  getMe(@CurrentCaller() caller: Caller): Promise<OwnPlayer> {
    return this.queries.execute(new GetOwnPlayer(caller.id));
  }

  @Get(':id')
  @ApiOperation({ summary: 'Read a player' })
  @ApiOkResponse({ type: PlayerDto })
  getPlayer(@Param('id') id: string): Promise<Player> {
    return this.queries.execute(new GetPlayer(id));
  }

  @Patch('me')
  @Roles('player')
  @ApiOperation({ summary: 'Rename yourself' })
  @ApiOkResponse({ type: PlayerDto })
  async renameMe(@CurrentSession() holder: SessionHolder, @Body() { name }: RenamePlayerDto): Promise<Player> {
    await this.queries.execute(new CheckSession(holder));
    return this.commands.execute(new RenamePlayer(holder.playerId, name));
  }

  @Patch(':id')
  @Roles('admin')
  @ApiOperation({ summary: 'Rename a player' })
  @ApiOkResponse({ type: PlayerDto })
  renamePlayer(@Param('id') id: string, @Body() { name }: RenamePlayerDto): Promise<Player> {
    return this.commands.execute(new RenamePlayer(id, name));
  }

  @Put(':id/suspension')
  @Roles('admin')
  @HttpCode(204)
  @ApiOperation({ summary: 'Suspend a player', description: 'Their tokens get 403 on every node within 5 s.' })
  @ApiNoContentResponse()
  suspendPlayer(@Param('id') id: string): Promise<void> {
    return this.commands.execute(new SetSuspended(id, true));
  }

  @Delete(':id/suspension')
  @Roles('admin')
  @HttpCode(204)
  @ApiOperation({ summary: 'Lift a suspension', description: 'Their tokens work again.' })
  @ApiNoContentResponse()
  liftSuspension(@Param('id') id: string): Promise<void> {
    return this.commands.execute(new SetSuspended(id, false));
  }

  @Post('me/token')
  @Roles('player')
  @HttpCode(200)
  @Header('cache-control', 'no-store')
  @ApiOperation({
    summary: 'Replace your token',
    description: 'The old one stops on every node within 5 s. Your other sessions go on.',
  })
  @ApiOkResponse({ type: PlayerWithTokenDto })
  replaceMyToken(@CurrentSession() holder: SessionHolder): Promise<PlayerWithToken> {
    return this.commands.execute(new ReplaceOwnToken(holder));
  }

  @Post(':id/token')
  @Roles('admin')
  @HttpCode(200)
  @Header('cache-control', 'no-store')
  @ApiOperation({
    summary: "Replace a player's token",
    description: 'All their old ones stop on every node within 5 s. Their login stays.',
  })
  @ApiOkResponse({ type: PlayerWithTokenDto })
  replacePlayerToken(@Param('id') id: string): Promise<PlayerWithToken> {
    return this.commands.execute(new ReplaceToken(id));
  }

  @Delete('me')
  @Roles('player')
  @HttpCode(204)
  @ApiOperation({ summary: 'Erase yourself', description: ERASURE_DESCRIPTION })
  @ApiNoContentResponse()
  async eraseMe(@CurrentSession() holder: SessionHolder): Promise<void> {
    await this.queries.execute(new CheckSession(holder));
    return this.commands.execute(new ErasePlayer(holder.playerId));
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
