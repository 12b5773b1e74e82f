import { Module, type DynamicModule } from '@nestjs/common';
import { Database } from '@outflank/database';
import { IdentityCaches } from './caches/identity-caches';
import { CreateKeyHandler } from './keys/create-key';
import { GetKeyNamesHandler } from './keys/get-key-names';
import { Keys } from './keys/keys';
import { ListKeysHandler } from './keys/list-keys';
import { RevokeKeyHandler } from './keys/revoke-key';
import { GameLabels } from './labels/game-labels';
import { AddedNameTables } from './players/added-names';
import { CheckSessionHandler } from './players/check-session';
import { GetPlayerHandler } from './players/get-player';
import { Players } from './players/players';
import { RegisterPlayerHandler } from './players/register-player';
import { RenamePlayerHandler } from './players/rename-player';
import { ReplaceOwnTokenHandler } from './players/replace-own-token';
import { ReplaceTokenHandler } from './players/replace-token';
import { SetSuspendedHandler } from './players/set-suspended';
import { Authenticator } from './tokens/authenticator';
import { Sessions } from './tokens/sessions';

const handlers = [
  RegisterPlayerHandler,
  GetPlayerHandler,
  CheckSessionHandler,
  RenamePlayerHandler,
  SetSuspendedHandler,
  ReplaceOwnTokenHandler,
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
    const caches = {
      provide: IdentityCaches,
      inject: [Database],
      useFactory: (database: Database) => IdentityCaches.of(database),
    };
    return {
      module: IdentityModule,
      global: true,
      providers: [caches, authenticator, Players, Sessions, Keys, GameLabels, AddedNameTables, ...handlers],
      exports: [Authenticator, Players, Sessions, GameLabels, AddedNameTables],
    };
  }
}
