import { Body, Controller, Header, HttpCode, Param, Post, Put, Req } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { CheckResetLink, CreateResetLink, ResetLogin, SetLogin } from '@outflank/accounts';
import type { CheckedResetLink, IssuedResetLink, OwnPlayer, SignedIn } from '@outflank/accounts';
import type { SessionHolder } from '@outflank/identity';
import type { FastifyRequest } from 'fastify';
import { CurrentSession, Roles } from '../http';
import { OwnPlayerDto } from '../players/player.dto';
import { RateLimiter } from '../rate-limits/rate-limiter';
import { CheckedResetLinkDto, IssuedResetLinkDto, ResetLoginDto, ResetTokenDto } from './account.dto';
import { SetLoginDto, SignedInDto } from './account.dto';
import { Device } from './device';

@ApiTags('accounts')
@Controller('v1')
export class LoginsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly limiter: RateLimiter,
  ) {}

  @Put('players/me/login')
  @Roles('player')
  @Header('cache-control', 'no-store')
  @ApiOperation({
    summary: 'Set or change your username and password',
    description:
      'A guest keeps their id, token and games. A change needs `currentPassword`, and ends the other sessions.',
  })
  @ApiOkResponse({ type: OwnPlayerDto })
  setLogin(
    @CurrentSession() holder: SessionHolder,
    @Body() login: SetLoginDto,
    @Req() request: FastifyRequest,
  ): Promise<OwnPlayer> {
    const set = (): Promise<OwnPlayer> => this.commands.execute(new SetLogin(holder, login));
    return login.currentPassword === undefined ? set() : this.limiter.guess(request, set);
  }

  @Post('players/:id/reset-link')
  @Roles('admin')
  @Header('cache-control', 'no-store')
  @ApiOperation({
    summary: 'Issue a link with which a player sets a new password',
    description: 'It works once, for 24 hours, and replaces any earlier one. Nothing changes until it is used.',
  })
  @ApiCreatedResponse({ type: IssuedResetLinkDto })
  createResetLink(@Param('id') id: string): Promise<IssuedResetLink> {
    return this.commands.execute(new CreateResetLink(id));
  }

  @Post('resets/check')
  @HttpCode(200)
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Read whose a reset link is, without using it' })
  @ApiOkResponse({ type: CheckedResetLinkDto })
  checkResetLink(@Body() { token }: ResetTokenDto): Promise<CheckedResetLink> {
    return this.queries.execute(new CheckResetLink(token));
  }

  @Post('resets')
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Use a reset link', description: 'Sets the password, ends every session, and starts one.' })
  @ApiCreatedResponse({ type: SignedInDto })
  resetLogin(@Body() reset: ResetLoginDto, @Device() device: string | null): Promise<SignedIn> {
    return this.commands.execute(new ResetLogin(reset, device));
  }
}
