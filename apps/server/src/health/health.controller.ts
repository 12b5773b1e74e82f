import { Controller, Get, Header, type OnModuleDestroy } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProperty, ApiTags } from '@nestjs/swagger';
import { Database } from '@outflank/database';
import { Refused } from '@outflank/rules';

// A database that has gone silent must fail the probe, not hang it.
const PING = { text: 'SELECT 1', query_timeout: 2000 };

export class HealthDto {
  @ApiProperty({ enum: ['ok'] })
  readonly status: string = 'ok';
}

@ApiTags('health')
@Controller('health')
export class HealthController implements OnModuleDestroy {
  private stopping = false;

  constructor(private readonly database: Database) {}

  @Get('live')
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Whether the process answers' })
  @ApiOkResponse({ type: HealthDto })
  checkLive(): HealthDto {
    return new HealthDto();
  }

  @Get('ready')
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Whether the database answers too', description: 'Gives 503 while it does not.' })
  @ApiOkResponse({ type: HealthDto })
  async checkReady(): Promise<HealthDto> {
    if (this.stopping) throw new Refused({ code: 'unavailable', detail: 'This node is stopping. Try another.' });
    await this.database.pool.query(PING).catch(() => {
      throw new Refused({ code: 'unavailable', detail: 'The database does not answer. Try again shortly.' });
    });
    return new HealthDto();
  }

  /** The first step of a shutdown. The port stays open until the background work has stopped. */
  onModuleDestroy(): void {
    this.stopping = true;
  }
}
