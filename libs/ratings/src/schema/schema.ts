import type { Schema } from '@outflank/database';
import { CreateRatings1798000001810 } from './create-ratings';

export const ratingsSchema: Schema = { entities: [], migrations: [CreateRatings1798000001810] };
