import { Body, Controller, Delete, Get, Header, HttpCode, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { CreateKey, ListKeys, RevokeKey, type Caller, type IssuedKey, type Key } from '@outflank/identity';
import { CurrentCaller, Roles } from '../http';
import { CreateKeyDto, IssuedKeyDto, KeyListDto, OwnKeyDto } from './key.dto';

@ApiTags('keys')
@Controller('v1/keys')
export class KeysController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Roles('admin')
  @Header('cache-control', 'no-store')
  @ApiOperation({ summary: 'Create a key for an admin or an analyst' })
  @ApiCreatedResponse({ type: IssuedKeyDto })
  createKey(@Body() key: CreateKeyDto): Promise<IssuedKey> {
    return this.commands.execute(new CreateKey(key));
  }

  @Get()
  @Roles('admin')
  @ApiOperation({ summary: 'List the keys that still work' })
  @ApiOkResponse({ type: KeyListDto })
  async listKeys(): Promise<{ keys: Key[] }> {
    return { keys: await this.queries.execute(new ListKeys()) };
  }

  @Get('me')
  @Roles('analyst')
  @ApiOperation({ summary: "Tell an admin's token from an analyst's" })
  @ApiOkResponse({ type: OwnKeyDto })
  getMyKey(@CurrentCaller() { id, role }: Caller): Caller {
    return { id, role };
  }

  @Delete(':id')
  @Roles('admin')
  @HttpCode(204)
  @ApiOperation({ summary: 'Revoke a key', description: 'It stops on every node within 5 s.' })
  @ApiNoContentResponse({ description: 'Revoked.' })
  revokeKey(@Param('id') id: string): Promise<void> {
    return this.commands.execute(new RevokeKey(id));
  }
}
