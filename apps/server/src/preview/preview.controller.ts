import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Preview, type Previewed } from '@outflank/games';
import { refuseBoth } from '../http';
import { PreviewDto, ScenarioDto } from './preview.dto';

@ApiTags('games')
@Controller('v1/preview')
export class PreviewController {
  constructor(private readonly queries: QueryBus) {}

  @Post()
  @HttpCode(200)
  @ApiOperation({
    summary: 'Play moves under any rules, storing nothing',
    description: 'A refused move gives its `ply`.',
  })
  @ApiOkResponse({ type: PreviewDto })
  preview(@Body() scenario: ScenarioDto): Promise<Previewed> {
    refuseBoth(scenario, 'variant', 'definition');
    return this.queries.execute(new Preview(scenario));
  }
}
