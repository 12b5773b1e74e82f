import { Body, Controller, Delete, Get, Header, HttpCode, Param, Post, Req } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { EndSessions, ListSessions, SignIn, type SignedIn } from '@outflank/accounts';
import type { Session, SessionHolder } from '@outflank/identity';
import type { FastifyRequest } from 'fastify';
import { CurrentSession, Roles } from '../http';
import { networkOf, RateLimiter } from '../rate-limits/rate-limiter';
import { SessionListDto, SignedInDto, SignInDto } from './account.dto';
import { Device } from './device';

const ENDING = 'It stops on every node within 5 s. A guest who ends their only token needs a reset link to return.';

@ApiTags('accounts')
@Controller('v1/sessions')
export class SessionsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly limiter: RateLimiter,
  ) {}

  @Post()
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Sign in', description: '401 is the same for a wrong username and a wrong password.' })
  @ApiCreatedResponse({ type: SignedInDto })
  signIn(@Body() login: SignInDto, @Device() device: string | null, @Req() request: FastifyRequest): Promise<SignedIn> {
    return this.limiter.guess(request, () => this.commands.execute(new SignIn(login, networkOf(request), device)));
  }

  @Get()
  @Roles('player')
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'List your sessions' })
  @ApiOkResponse({ type: SessionListDto })
  async listSessions(@CurrentSession() holder: SessionHolder): Promise<{ sessions: Session[] }> {
    return { sessions: await this.queries.execute(new ListSessions(holder)) };
  }

  @Delete('current')
  @Roles('player')
  @HttpCode(204)
  @ApiOperation({ summary: 'End this token alone', description: ENDING })
  @ApiNoContentResponse()
  signOut(@CurrentSession() holder: SessionHolder): Promise<void> {
    return this.commands.execute(new EndSessions(holder, 'current'));
  }

  @Delete('others')
  @Roles('player')
  @HttpCode(204)
  @ApiOperation({ summary: 'End all your other sessions', description: 'They stop on every node within 5 s.' })
  @ApiNoContentResponse()
  endOtherSessions(@CurrentSession() holder: SessionHolder): Promise<void> {
    return this.commands.execute(new EndSessions(holder, 'others'));
  }

  @Delete(':id')
  @Roles('player')
  @HttpCode(204)
  @ApiOperation({ summary: 'End one of your sessions', description: ENDING })
  @ApiNoContentResponse()
  endSession(@CurrentSession() holder: SessionHolder, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new EndSessions(holder, { id }));
  }
}
