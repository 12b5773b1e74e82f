import { Inject, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '@outflank/database';
import { AnalyticsPool } from '../analytics-pool';
import { FairQueue } from './fair-queue';
import { LIMITS, type SqlLimits } from './limits';
import { type SqlRequest, callerDisconnected, runQuery } from './run-query';
import { AnalystSessions } from './analyst-sessions';
import { readerFor, RECORD, TYPES, type Types } from './values';
import { type AsOwner, startAnalystTimeouts } from './analyst-timeouts';

export interface SqlResult {
  readonly columns: string[];
  readonly types: string[];
  readonly rows: unknown[][];
  readonly truncated: boolean;
  readonly asOf: number;
}

export class RunSql extends Query<SqlResult> {
  constructor(readonly request: SqlRequest) {
    super();
  }
}

@QueryHandler(RunSql)
export class RunSqlHandler implements IQueryHandler<RunSql>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly queue: FairQueue;
  /** The primary, and then the replica if there is one. */
  private readonly servers: [AsOwner] | [AsOwner, AsOwner];
  private stops: (() => void)[] = [];
  private types: Types | undefined;

  constructor(
    private readonly database: Database,
    private readonly sessions: AnalystSessions,
    analyticsPool: AnalyticsPool,
    @Inject(LIMITS) private readonly limits: SqlLimits,
  ) {
    this.queue = new FairQueue('SQL queries', limits);
    const primary: AsOwner = (text, values) => database.pool.query(text, values);
    this.servers =
      analyticsPool.url === database.url
        ? [primary]
        : [primary, (text, values) => analyticsPool.queryOne(text, values)];
  }

  onApplicationBootstrap(): void {
    this.stops = this.servers.map((server) => startAnalystTimeouts(server, this.limits.timeoutMs));
  }

  onModuleDestroy(): void {
    for (const stop of this.stops) stop();
  }

  async execute({ request }: RunSql): Promise<SqlResult> {
    const leave = await this.queue.enter(request.key);
    return this.run(request).finally(leave);
  }

  private async run(request: SqlRequest): Promise<SqlResult> {
    if (request.signal.aborted) throw callerDisconnected();
    this.types ??= (await this.database.pool.query<{ types: Types }>(TYPES)).rows[0]?.types;
    const [primary, server = primary] = this.servers;
    const { fields, rows, truncated, asOf } = await runQuery(await this.sessions.open(), server, request, this.limits);
    const types = fields.map(({ dataTypeID }) => this.types?.[dataTypeID] ?? RECORD);
    const readers = types.map(readerFor);
    return {
      columns: fields.map(({ name }) => name),
      types: types.map(({ name }) => name),
      rows: rows.map((row) => readers.map((read, column) => read(row[column] ?? null))),
      truncated,
      asOf,
    };
  }
}
