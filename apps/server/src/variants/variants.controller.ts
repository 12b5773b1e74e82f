import { Controller, Get, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { GetContracts, GetVariant, GetVariantHistory, ListVariants } from '@outflank/variants';
import type { ContractList, RevisionList, VariantList, VariantView } from '@outflank/variants';
import { ContractListDto } from './contract.dto';
import { RevisionChoiceDto, RevisionListDto, VariantDto, VariantListDto } from './variant.dto';

@ApiTags('variants')
@Controller('v1/variants')
export class VariantsController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @ApiOperation({ summary: 'List the variants' })
  @ApiOkResponse({ type: VariantListDto })
  listVariants(): Promise<VariantList> {
    return this.queries.execute(new ListVariants());
  }

  @Get(':name')
  @ApiOperation({ summary: 'Read one revision of a variant, as written and as resolved' })
  @ApiOkResponse({ type: VariantDto })
  getVariant(@Param('name') name: string, @Query() { revision }: RevisionChoiceDto): Promise<VariantView> {
    return this.queries.execute(new GetVariant(name, revision));
  }

  @Get(':name/history')
  @ApiOperation({ summary: 'Read every revision of a variant, and who did what' })
  @ApiOkResponse({ type: RevisionListDto })
  getVariantHistory(@Param('name') name: string): Promise<RevisionList> {
    return this.queries.execute(new GetVariantHistory(name));
  }

  @Get(':name/contracts')
  @ApiOperation({ summary: 'Read what each operation requires and ensures under a variant' })
  @ApiOkResponse({ type: ContractListDto })
  getContracts(@Param('name') name: string, @Query() { revision }: RevisionChoiceDto): Promise<ContractList> {
    return this.queries.execute(new GetContracts(name, revision));
  }
}
