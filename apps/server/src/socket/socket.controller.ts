import { Controller, Get, Query, Req, Res } from '@nestjs/common';
import { ApiBearerAuth, ApiOperation, ApiResponse, ApiSecurity, ApiTags } from '@nestjs/swagger';
import { Refused } from '@outflank/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidRequest, TextField } from '../http';
import { tokenIn } from '../http/auth.guard';
import type { CorsOrigins } from '../http/common-headers';
import { finishUpgrade, isUpgrade, SOCKET_ROUTE, SWITCHED } from '../http/upgrade';
import { SocketServices } from './services';
import { Sockets } from './sockets';

const NOT_AN_UPGRADE = invalidRequest({
  code: 'upgrade-required',
  path: '',
  message:
    'This route is a WebSocket. Open it with a WebSocket client. If you did, a proxy has dropped the headers Upgrade and Connection.',
});

class SocketQueryDto {
  @TextField({ optional: true, description: "A game's id, by which a proxy may pick the node. The server ignores it." })
  game?: string;
}

@ApiTags('games')
@Controller(SOCKET_ROUTE)
export class SocketController {
  constructor(
    private readonly sockets: Sockets,
    private readonly services: SocketServices,
  ) {}

  @Get()
  @ApiSecurity({})
  @ApiBearerAuth()
  @ApiOperation({
    summary: 'Open a WebSocket',
    description:
      "It carries game commands, followed games and live lists. The manual's page on the socket has its messages.",
  })
  @ApiResponse({ status: SWITCHED, description: 'The connection is now a WebSocket.' })
  async openSocket(
    @Query() _query: SocketQueryDto,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    if (!isUpgrade(request.raw)) throw NOT_AN_UPGRADE;
    if (!isAllowedOrigin(request, this.services.settings.corsOrigins)) {
      const detail =
        "Pages of this origin may not open a socket. The server's operator lists them in OUTFLANK_CORS_ORIGINS.";
      throw new Refused({ code: 'forbidden', detail });
    }
    const token = tokenIn(request);
    if (token) request.caller = await this.services.access.authenticate(request, token);
    const { client, id: requestId, caller, raw } = request;
    this.sockets.accept(raw, { client, requestId, token, caller: caller ?? undefined });
    finishUpgrade(reply.hijack(), raw.socket);
  }
}

/** Browsers apply no CORS to a WebSocket, and leave the check to the server. */
function isAllowedOrigin({ headers: { origin, host } }: FastifyRequest, allowed: CorsOrigins): boolean {
  if (origin === undefined || allowed === '*' || allowed.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
