import type { Schema } from '@outflank/database';
import { KeyEntity } from './keys/key.entity';
import { GameLabelEntity } from './labels/game-label.entity';
import { AddPlayerMarks1798000001600 } from './migrations/add-player-marks';
import { CreateAddedNames1798000001000 } from './migrations/create-added-names';
import { CreateIdentity1798000000200 } from './migrations/create-identity';
import { CreateIdentityChanges1798000002000 } from './migrations/create-identity-changes';
import { CreateImportSecret1798000000201 } from './migrations/create-import-secret';
import { CreateSessions1798000001601 } from './migrations/create-sessions';
import { PlayerEntity } from './players/player.entity';

export const identitySchema: Schema = {
  entities: [PlayerEntity, KeyEntity, GameLabelEntity],
  migrations: [
    CreateIdentity1798000000200,
    CreateImportSecret1798000000201,
    CreateAddedNames1798000001000,
    AddPlayerMarks1798000001600,
    CreateSessions1798000001601,
    CreateIdentityChanges1798000002000,
  ],
};
