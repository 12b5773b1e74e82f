import type { Schema } from '@outflank/database';
import { CreateLobby1798000000300 } from './lobby/create-lobby';
import { LobbyGameEntity, LobbyPlayerEntity } from './lobby/lobby.entity';

export const gamesSchema: Schema = {
  entities: [LobbyGameEntity, LobbyPlayerEntity],
  migrations: [CreateLobby1798000000300],
};
