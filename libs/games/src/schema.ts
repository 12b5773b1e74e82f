import type { Schema } from '@outflank/database';
import { CreateAgenda1798000000310 } from './scheduling/create-agenda';
import { CreateLobby1798000000300 } from './lobby/create-lobby';
import { LobbyGameEntity, LobbyPlayerEntity } from './lobby/lobby.entity';

export const gamesSchema: Schema = {
  entities: [LobbyGameEntity, LobbyPlayerEntity],
  migrations: [CreateLobby1798000000300, CreateAgenda1798000000310],
};
