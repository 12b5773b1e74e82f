import type { Schema } from '@outflank/database';
import { CreateAgenda1798000000310 } from './scheduling/create-agenda';
import { CreateLobby1798000000300 } from './lobby/create-lobby';
import { LobbyGameEntity, LobbyPlayerEntity } from './lobby/lobby.entity';
import { CreatePluginTables1798000000400 } from './plugins/create-plugin-tables';

export const gamesSchema: Schema = {
  entities: [LobbyGameEntity, LobbyPlayerEntity],
  migrations: [CreateLobby1798000000300, CreateAgenda1798000000310, CreatePluginTables1798000000400],
};
