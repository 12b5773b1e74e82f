import type { LoggerService } from '@nestjs/common';
import type { SqlLimits } from '@outflank/analytics';
import type { Database, JobSettings } from '@outflank/database';
import type { GameSettings } from '@outflank/games';
import type { Catalogue } from '@outflank/rules';
import type { BacktestSettings, BotSettings, CheckSettings, PlaytestSettings, TrialSettings } from '@outflank/workers';
import type { ExportSettings } from './analytics/export-thread';
import type { ImportSettings } from './archive/import-threads';
import type { StreamSettings } from './http';
import type { AdapterOptions } from './http/adapter';
import type { RateLimits } from './rate-limits/rates';
import type { SocketLimits } from './socket/settings';

export interface ServerOptions extends AdapterOptions {
  /** Opened with `schemas`. Whoever opened it closes it, after the server. */
  database: Database;
  /** A replica of it, for analytics and exports. */
  readUrl?: string | undefined;
  adminToken: string;
  /** By default, the game types that Outflank ships with, and no plugins. Threads see only plugins from `loadCatalogue`. */
  catalogue?: Catalogue;
  /** The limits on checking a variant. */
  checks?: Partial<CheckSettings>;
  /** The limits on trials and on playing examples. */
  trials?: Partial<TrialSettings>;
  /** The leases of jobs, their limits, and whether this node works on them. */
  jobs?: Partial<JobSettings>;
  /** The thread that plays playtests. */
  playtests?: Partial<PlaytestSettings>;
  /** The thread that replays games for backtests. */
  backtests?: Partial<BacktestSettings>;
  /** The thread that imports uploads. */
  imports?: Partial<ImportSettings>;
  /** The thread that encodes exports, and their limits. */
  exports?: Partial<ExportSettings>;
  /** The threads and limits of bot seats, hints and reviews. */
  bots?: Partial<BotSettings>;
  /** The limits on analysts' SQL. */
  sql?: Partial<SqlLimits>;
  /** How often a quiet stream gets a heartbeat, and how long its reader may stall. */
  streams?: StreamSettings;
  /** The limits on WebSockets. Their heartbeats and stalls are set by `streams`. */
  sockets?: Partial<SocketLimits>;
  /** When idle games end, and whether this node hosts play. */
  games?: Partial<GameSettings>;
  /** The processor time that one preview may take. */
  previewBudgetMs?: number;
  /** By default there are none, as suits a private server inside a command. */
  rateLimits?: RateLimits | undefined;
  /** By default, warnings and errors go to standard error. */
  logger?: LoggerService;
  /** Whether every request is logged, at the level `debug`. */
  logsRequests?: boolean;
}
