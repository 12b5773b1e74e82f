import type { Schema } from '@outflank/database';
import { CreateTournamentTables1798000001900 } from './projection/create-tournament-tables';

export const tournamentsSchema: Schema = { entities: [], migrations: [CreateTournamentTables1798000001900] };
