import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { ExampleQuery, ViewDescription } from '@outflank/database';
import { EXAMPLES, VIEWS } from '@outflank/schemas';
import { Roles } from '../http';
import { AnalyticsSchemaDto } from './schema.dto';

@ApiTags('analytics')
@Controller('v1/analytics/schema')
export class SchemaController {
  @Get()
  @Roles('analyst')
  @ApiOperation({ summary: 'See the views that SQL can read, and example queries' })
  @ApiOkResponse({ type: AnalyticsSchemaDto })
  getAnalyticsSchema(): { views: readonly ViewDescription[]; examples: readonly ExampleQuery[] } {
    return { views: VIEWS, examples: EXAMPLES };
  }
}
