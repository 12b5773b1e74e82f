import type { Schema } from '@outflank/database';
import { CreateAgenda1798000000310 } from './scheduling/create-agenda';
import { EraseLeftoverLabels1798000000902 } from './erasure/erase-leftover-labels';
import { CreateUptime1798000000900 } from './uptime/create-uptime';
import { AddLobbyAccess1798000000901 } from './lobby/add-lobby-access';
import { AddUnlistedIndex1798000002150 } from './lobby/add-unlisted-index';
import { CreateLobby1798000000300 } from './lobby/create-lobby';
import { LobbyGameEntity, LobbyPlayerEntity } from './lobby/lobby.entity';
import { CreatePluginTables1798000000400 } from './plugins/create-plugin-tables';
import { CreateSeeks1798000001700 } from './quick-pairing/create-seeks';

export const gamesSchema: Schema = {
  entities: [LobbyGameEntity, LobbyPlayerEntity],
  migrations: [
    CreateLobby1798000000300,
    CreateAgenda1798000000310,
    CreatePluginTables1798000000400,
    CreateUptime1798000000900,
    AddLobbyAccess1798000000901,
    EraseLeftoverLabels1798000000902,
    CreateSeeks1798000001700,
    AddUnlistedIndex1798000002150,
  ],
};
