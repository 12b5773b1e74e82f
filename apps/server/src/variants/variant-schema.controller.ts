import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { variantSchema } from '@outflank/catalogue';
import { Catalogue } from '@outflank/rules';
import { ListVariants } from '@outflank/variants';

@ApiTags('variants')
@Controller('v1/variant-schema')
export class VariantSchemaController {
  constructor(
    private readonly queries: QueryBus,
    private readonly catalogue: Catalogue,
  ) {}

  @Get()
  @ApiOperation({ summary: "Read a JSON Schema of a definition, with this server's modules and variants" })
  @ApiOkResponse({ schema: { type: 'object', additionalProperties: true }, description: 'In JSON Schema draft 7.' })
  async getVariantSchema(): Promise<object> {
    const { variants } = await this.queries.execute(new ListVariants());
    return variantSchema(this.catalogue, variants);
  }
}
