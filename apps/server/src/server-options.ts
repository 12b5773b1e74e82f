import type { LoggerService } from '@nestjs/common';
import type { Database } from '@outflank/database';

export interface ServerOptions {
  /** Opened with `schemas`. Whoever opened it closes it, after the server. */
  database: Database;
  adminToken: string;
  /** By default, warnings and errors go to standard error. */
  logger?: LoggerService;
}
