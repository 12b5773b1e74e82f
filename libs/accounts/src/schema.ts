import type { Schema } from '@outflank/database';
import { CreateAccounts1798000001610 } from './migrations/create-accounts';

export const accountsSchema: Schema = { entities: [], migrations: [CreateAccounts1798000001610] };
