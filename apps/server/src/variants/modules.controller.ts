import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { ListModules, type ModuleList } from '@outflank/variants';
import { ModuleFilterDto, ModuleListDto } from './contract.dto';

@ApiTags('variants')
@Controller('v1/modules')
export class ModulesController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @ApiOperation({ summary: 'List the rule modules that variants are made of' })
  @ApiOkResponse({ type: ModuleListDto })
  listModules(@Query() { gameType, expressions }: ModuleFilterDto): Promise<ModuleList> {
    return this.queries.execute(new ListModules(gameType, expressions));
  }
}
