import type { LoggerService } from '@nestjs/common';
import type { Database, JobSettings } from '@outflank/database';
import type { Catalogue } from '@outflank/rules';
import type { BotSettings } from './bots/bot-pool';
import type { CheckSettings } from './checks/check-pool';
import type { StreamPace } from './http';
import type { PlaytestSettings } from './playtests/playtest-pool';

export interface ServerOptions {
  /** Opened with `schemas`. Whoever opened it closes it, after the server. */
  database: Database;
  adminToken: string;
  /** By default, the game types that Outflank ships with, and no plugins. Checks see only those from `loadCatalogue`. */
  catalogue?: Catalogue;
  /** The limits on checking a variant. */
  checks?: Partial<CheckSettings>;
  /** The leases of jobs, their limits, and whether this node works on them. */
  jobs?: Partial<JobSettings>;
  /** The thread that plays playtests. */
  playtests?: Partial<PlaytestSettings>;
  /** The threads and limits of bot seats, hints and reviews. */
  bots?: Partial<BotSettings>;
  /** How often a quiet stream gets a heartbeat, and how long its reader may stall. */
  streamPace?: StreamPace;
  /** The processor time that one preview may take. */
  previewBudgetMs?: number;
  /** By default, warnings and errors go to standard error. */
  logger?: LoggerService;
}
