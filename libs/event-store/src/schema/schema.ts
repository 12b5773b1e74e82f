import type { Schema } from '@outflank/database';
import { Checkpoint } from './checkpoint.entity';
import { CreateAppendFunction1798000000101 } from './create-append-function';
import { CreateBulkFunction1798000000103 } from './create-bulk-function';
import { CreateEventLog1798000000100 } from './create-event-log';
import { CreateLockFunction1798000000102 } from './create-lock-function';

export const eventStoreSchema: Schema = {
  entities: [Checkpoint],
  migrations: [
    CreateEventLog1798000000100,
    CreateAppendFunction1798000000101,
    CreateLockFunction1798000000102,
    CreateBulkFunction1798000000103,
  ],
};
