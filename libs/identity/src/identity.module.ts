import { Module, type DynamicModule } from '@nestjs/common';
import { Database } from '@outflank/database';
import { CreateKeyHandler } from './keys/create-key';
import { GetKeyNamesHandler } from './keys/get-key-names';
import { Keys } from './keys/keys';
import { ListKeysHandler } from './keys/list-keys';
import { RevokeKeyHandler } from './keys/revoke-key';
import { GameLabels } from './labels/game-labels';
import { AddedNameTables } from './players/added-names';
import { GetPlayerHandler } from './players/get-player';
import { Players } from './players/players';
import { RegisterPlayerHandler } from './players/register-player';
import { ReplaceTokenHandler } from './players/replace-token';
import { SearchPlayersHandler } from './players/search-players';
import { Authenticator } from './tokens/authenticator';

const handlers = [
  RegisterPlayerHandler,
  GetPlayerHandler,
  SearchPlayersHandler,
  ReplaceTokenHandler,
  CreateKeyHandler,
  ListKeysHandler,
  GetKeyNamesHandler,
  RevokeKeyHandler,
];

@Module({})
export class IdentityModule {
  static for({ adminToken }: { adminToken: string }): DynamicModule {
    const authenticator = {
      provide: Authenticator,
      inject: [Database],
      useFactory: (database: Database) => new Authenticator(database, adminToken),
    };
    return {
      module: IdentityModule,
      global: true,
      providers: [authenticator, Players, Keys, GameLabels, AddedNameTables, ...handlers],
      exports: [Authenticator, Players, GameLabels, AddedNameTables],
    };
  }
}
