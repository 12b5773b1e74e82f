import { Inject, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { Semaphore, type SemaphoreInterface, withTimeout } from 'async-mutex';
import { Reader } from '../reader';
import type { SqlLimits } from './limits';
import { type Asked, callerGone, runQuery } from './run-query';
import { Sessions } from './sessions';
import { type ColumnType, readerFor, RECORD, TYPES } from './values';
import { type AsOwner, startWarden } from './warden';

export const LIMITS = Symbol('SqlLimits');

export interface SqlAnswer {
  readonly columns: string[];
  readonly types: string[];
  readonly rows: unknown[][];
  readonly truncated: boolean;
  readonly asOf: number;
}

export class RunSql extends Query<SqlAnswer> {
  constructor(readonly asked: Asked) {
    super();
  }
}

type Types = Readonly<Record<number, ColumnType>>;

const busy = (): Refused =>
  new Refused({ code: 'unavailable', detail: 'This server is running all the SQL that it may. Try again shortly.' });

@QueryHandler(RunSql)
export class RunSqlHandler implements IQueryHandler<RunSql>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly sessions: Sessions;
  private readonly turns: SemaphoreInterface;
  /** The primary, and then the replica if there is one. */
  private readonly servers: [AsOwner] | [AsOwner, AsOwner];
  private stops: (() => void)[] = [];
  private types: Types | undefined;
  private present = 0;

  constructor(
    private readonly database: Database,
    reader: Reader,
    @Inject(LIMITS) private readonly limits: SqlLimits,
  ) {
    this.sessions = new Sessions(database, reader.url);
    this.turns = withTimeout(new Semaphore(limits.atOnce), limits.waitMs, busy());
    const primary: AsOwner = (text, values) => database.pool.query(text, values);
    this.servers = reader.url === database.url ? [primary] : [primary, (text, values) => reader.one(text, values)];
  }

  onApplicationBootstrap(): void {
    this.stops = this.servers.map((server) => startWarden(server, this.limits.timeoutMs));
  }

  onModuleDestroy(): void {
    for (const stop of this.stops) stop();
  }

  async execute({ asked }: RunSql): Promise<SqlAnswer> {
    if (this.present >= this.limits.atOnce + this.limits.maxWaiting) throw busy();
    this.present++;
    try {
      return await this.turns.runExclusive(() => this.answer(asked));
    } finally {
      this.present--;
    }
  }

  private async answer(asked: Asked): Promise<SqlAnswer> {
    if (asked.gone.aborted) throw callerGone();
    this.types ??= (await this.database.pool.query<{ types: Types }>(TYPES)).rows[0]?.types;
    const [primary, server = primary] = this.servers;
    const { fields, rows, truncated, asOf } = await runQuery(await this.sessions.open(), server, asked, this.limits);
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
