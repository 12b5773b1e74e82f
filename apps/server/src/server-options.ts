import type { LoggerService } from '@nestjs/common';
import type { Database } from '@outflank/database';
import type { Catalogue } from '@outflank/rules';
import type { CheckSettings } from './checks/check-pool';
import type { StreamPace } from './http';

export interface ServerOptions {
  /** Opened with `schemas`. Whoever opened it closes it, after the server. */
  database: Database;
  adminToken: string;
  /** By default, the game types that Outflank ships with, and no plugins. Checks see only those from `loadCatalogue`. */
  catalogue?: Catalogue;
  /** The limits on checking a variant. */
  checks?: Partial<CheckSettings>;
  /** How often a quiet stream gets a heartbeat, and how long its reader may stall. */
  streamPace?: StreamPace;
  /** The processor time that one preview may take. */
  previewBudgetMs?: number;
  /** By default, warnings and errors go to standard error. */
  logger?: LoggerService;
}
