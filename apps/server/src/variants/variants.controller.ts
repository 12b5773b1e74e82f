import { Controller, Get, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { GetKeyNames, type Caller } from '@outflank/identity';
import { GetContracts, GetVariant, GetVariantHistory, ListVariants } from '@outflank/variants';
import type { ContractList, RevisionList, VariantList, VariantView } from '@outflank/variants';
import { OptionalCaller, TakesToken } from '../http';
import { ContractListDto } from './contract.dto';
import { RevisionChoiceDto, RevisionListDto, VariantDto, VariantListDto } from './variant.dto';

/** Those who may read the log, which holds each revision's text and the key that published it. */
const isStaff = (caller: Caller | undefined): boolean => caller !== undefined && caller.role !== 'player';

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
  @TakesToken()
  @ApiOperation({ summary: 'Read one revision of a variant, as written and as resolved' })
  @ApiOkResponse({ type: VariantDto })
  getVariant(
    @Param('name') name: string,
    @Query() { revision }: RevisionChoiceDto,
    @OptionalCaller() caller?: Caller,
  ): Promise<VariantView> {
    return this.queries.execute(new GetVariant(name, revision, isStaff(caller)));
  }

  @Get(':name/history')
  @TakesToken()
  @ApiOperation({ summary: 'Read every revision of a variant, and who did what' })
  @ApiOkResponse({ type: RevisionListDto })
  async getVariantHistory(@Param('name') name: string, @OptionalCaller() caller?: Caller): Promise<RevisionList> {
    const history = await this.queries.execute(new GetVariantHistory(name, isStaff(caller)));
    if (!isStaff(caller)) return history;
    const names = await this.queries.execute(new GetKeyNames(history.changes.flatMap(({ actor }) => actor ?? [])));
    const changes = history.changes.map((change) => ({
      ...change,
      actorName: names.get(change.actor ?? ''),
    }));
    return { ...history, changes };
  }

  @Get(':name/contracts')
  @ApiOperation({ summary: 'Read what each operation requires and ensures under a variant' })
  @ApiOkResponse({ type: ContractListDto })
  getContracts(@Param('name') name: string, @Query() { revision }: RevisionChoiceDto): Promise<ContractList> {
    return this.queries.execute(new GetContracts(name, revision));
  }
}
