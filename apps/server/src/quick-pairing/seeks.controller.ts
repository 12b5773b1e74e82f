import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { poolsOf, QuickPairing, type Pool, type SeekStatus } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import { CurrentCaller, OptionalCaller, Roles, TakesToken } from '../http';
import { PoolListDto, SeekDto, SeekRequestDto } from './seek.dto';

@ApiTags('games')
@Controller('v1/seeks')
export class SeeksController {
  constructor(private readonly pairing: QuickPairing) {}

  @Post()
  @Roles('player')
  @HttpCode(200)
  @ApiOperation({
    summary: 'Ask to be paired with whoever wants the same game',
    description:
      'It replaces your last seek, and lapses after 75 s unless renewed. If you have just been paired, it gives that game.',
  })
  @ApiOkResponse({ type: SeekDto })
  seekGame(@CurrentCaller() { id }: Caller, @Body() request: SeekRequestDto): Promise<SeekStatus> {
    return this.pairing.seek(id, request);
  }

  @Put('me')
  @Roles('player')
  @ApiOperation({ summary: 'Renew your seek, and learn whether it has been paired' })
  @ApiOkResponse({ type: SeekDto })
  renewSeek(@CurrentCaller() { id }: Caller): Promise<SeekStatus> {
    return this.pairing.renew(id);
  }

  @Delete('me')
  @Roles('player')
  @ApiOperation({ summary: 'Cancel your seek', description: 'If it was paired first, the answer has the game.' })
  @ApiOkResponse({ type: SeekDto })
  cancelSeek(@CurrentCaller() { id }: Caller): Promise<SeekStatus> {
    return this.pairing.cancel(id);
  }

  @Get()
  @TakesToken()
  @ApiOperation({
    summary: 'List where players wait to be paired',
    description: 'With a token, your own seek is left out.',
  })
  @ApiOkResponse({ type: PoolListDto })
  async listPools(@OptionalCaller() caller?: Caller): Promise<{ pools: Pool[] }> {
    return { pools: poolsOf(await this.pairing.waiting(), caller?.id) };
  }
}
