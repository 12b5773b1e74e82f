import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Refused } from '@outflank/rules';
import type { FastifyReply } from 'fastify';
import { WithEtag } from '../http';
import { messagePage, replayPage, type EmbedPage } from './embed-page';
import { Replays } from './replays';

/** What a mistyped id could be. Any other path only looks like this route's, and may not be framed. */
const ID_LIKE = /^[\w-]+$/;

/** The replay that other sites put in a frame. These routes serve that page, and are no part of the API. */
@ApiExcludeController()
@Controller('embed')
export class EmbedController {
  constructor(private readonly replays: Replays) {}

  @Get(':id')
  @WithEtag()
  async getEmbed(@Param('id') id: string, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    if (!ID_LIKE.test(id))
      throw new Refused({ code: 'not-found', detail: "A replay is at /embed/ and a game's id. Check the URL." });
    const { html, policy, status } = await this.pageOf(id);
    reply.status(status).type('text/html; charset=utf-8');
    reply.header('content-security-policy', policy).removeHeader('x-frame-options');
    return html;
  }

  /** How the page catches up with a running game. */
  @Get(':id/plies')
  @WithEtag()
  async getPlies(@Param('id') id: string, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const replay = await this.replays.of(id);
    reply.type('application/json; charset=utf-8');
    return JSON.stringify(replay);
  }

  private async pageOf(id: string): Promise<EmbedPage & { status: number }> {
    try {
      return { ...(await replayPage(await this.replays.of(id))), status: 200 };
    } catch (error) {
      if (!(error instanceof Refused) || error.code !== 'not-found') throw error;
      return { ...(await messagePage('There is no such game. Check the address of this replay.')), status: 404 };
    }
  }
}
