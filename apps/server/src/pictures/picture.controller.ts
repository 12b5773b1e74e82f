import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { pictureSvg } from '@outflank/picture';
import { Mutex } from 'async-mutex';
import type { FastifyReply } from 'fastify';
import { refuseBoth, WithEtag } from '../http';
import { PictureChoiceDto } from './picture.dto';
import { sceneAt } from './scenes';

@ApiTags('games')
@Controller('v1/games')
export class PictureController {
  /** One picture at a time, so that live moves are served between them however many are asked for. */
  private readonly drawing = new Mutex();

  constructor(private readonly queries: QueryBus) {}

  @Get(':id/board.svg')
  @WithEtag()
  @ApiOperation({
    summary: 'Draw a game as SVG',
    description: 'Now, or at an earlier ply or version. Any site may show it as an image.',
  })
  @ApiOkResponse({
    description: 'The board, with the players, the score and the last move under it.',
    content: { 'image/svg+xml': { schema: { type: 'string' } } },
  })
  async getPicture(
    @Param('id') id: string,
    @Query() choice: PictureChoiceDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    refuseBoth(choice, 'ply', 'version');
    const svg = await this.drawing.runExclusive(async () =>
      pictureSvg(await sceneAt(this.queries, id, choice), { hasCaption: choice.caption }),
    );
    reply.type('image/svg+xml; charset=utf-8').header('cross-origin-resource-policy', 'cross-origin');
    return svg;
  }
}
