import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { ExportGames, ListSharedFormats, type TournamentGames, type GameFormatList } from '@outflank/archive';
import { GetTournament } from '@outflank/tournaments';
import type { FastifyReply } from 'fastify';
import { ExportChoiceDto, GameFormatListDto } from '../archive/export.dto';

@ApiTags('tournaments')
@Controller('v1/tournaments/:id')
export class TournamentExportController {
  constructor(private readonly queries: QueryBus) {}

  @Get('export')
  @ApiOperation({
    summary: "Download a tournament's games as one file",
    description: 'Those that were played to a result, in the order of the rounds.',
  })
  @ApiOkResponse({
    description: 'UTF-8 text, of the media type that `/v1/formats` gives.',
    content: { '*/*': { schema: { type: 'string' } } },
  })
  async exportTournament(
    @Param('id') id: string,
    @Query() { format }: ExportChoiceDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { fileName, mediaType, text } = await this.queries.execute(new ExportGames(await this.gamesOf(id), format));
    reply.type(`${mediaType}; charset=utf-8`).header('content-disposition', `attachment; filename="${fileName}"`);
    return text;
  }

  @Get('formats')
  @ApiOperation({ summary: "List the formats that can hold a tournament's games, and why the others cannot" })
  @ApiOkResponse({ type: GameFormatListDto })
  async listTournamentFormats(@Param('id') id: string): Promise<GameFormatList> {
    return this.queries.execute(new ListSharedFormats(await this.gamesOf(id)));
  }

  private async gamesOf(tournamentId: string): Promise<TournamentGames> {
    const { id, name, seats, rounds } = await this.queries.execute(new GetTournament(tournamentId));
    const games = rounds.flatMap(({ number, games }) =>
      games
        .filter(({ status, seated }) => status === 'ended' && seated.length === seats.length)
        .map(({ gameId }) => ({ gameId, round: number })),
    );
    return { id, name, games };
  }
}
