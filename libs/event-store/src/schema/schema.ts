import type { Schema } from '@outflank/database';
import { Checkpoint } from './checkpoint.entity';
import { CreateAppendFunction1798000000101 } from './create-append-function';
import { CreateEventLog1798000000100 } from './create-event-log';
import { EventEntity } from './event.entity';

export const eventStoreSchema: Schema = {
  entities: [EventEntity, Checkpoint],
  migrations: [CreateEventLog1798000000100, CreateAppendFunction1798000000101],
};
