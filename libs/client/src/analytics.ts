import type { Connection } from './connection';
import { downloadSql, type SqlDownload, type SqlFormat } from './sql-download';
import type { QueryOf, Schemas } from './types';

/** Queries over many games, for an analyst. */
export class Analytics {
  constructor(private readonly connection: Connection) {}

  /** One read-only statement. An `invalid-sql` error has `position`, `hint` and `sqlState` in its `problem`. */
  sql(sql: string): Promise<Schemas['SqlAnswerDto']> {
    return this.connection.call((http) => http.POST('/v1/analytics/sql', { body: { sql } }), { expect: 'rows' });
  }

  /** The whole answer to one read-only statement, as a stream of CSV or Parquet. */
  download(sql: string, format: SqlFormat = 'csv'): Promise<SqlDownload> {
    return downloadSql(this.connection, sql, format);
  }

  /** The views that `sql` can read, and example queries. */
  schema(): Promise<Schemas['AnalyticsSchemaDto']> {
    return this.connection.call((http) => http.GET('/v1/analytics/schema'), { expect: 'views' });
  }

  results(query: QueryOf<'getResults'> = {}): Promise<Schemas['ResultsDto']> {
    return this.connection.call((http) => http.GET('/v1/analytics/results', { params: { query } }), {
      expect: 'groups',
    });
  }

  explorer(query: QueryOf<'explore'> = {}): Promise<Schemas['ExplorationDto']> {
    return this.connection.call((http) => http.GET('/v1/analytics/explorer', { params: { query } }), {
      expect: 'moves',
    });
  }

  /** One page of the games that reached a position. */
  positions(query: QueryOf<'findPositions'>): Promise<Schemas['FoundGamesDto']> {
    return this.connection.call((http) => http.GET('/v1/analytics/positions', { params: { query } }), {
      expect: 'games',
    });
  }

  status(): Promise<Schemas['AnalyticsStatusDto']> {
    return this.connection.call((http) => http.GET('/v1/analytics/status'), { expect: 'projections' });
  }
}
