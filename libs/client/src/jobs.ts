import type { Connection } from './connection';
import type { Schemas } from './types';

/** Background jobs, for an admin. */
export class Jobs {
  constructor(private readonly connection: Connection) {}

  startPlaytest(body: Schemas['StartPlaytestDto']): Promise<Schemas['StartedJobDto']> {
    return this.connection.call((http) => http.POST('/v1/playtests', { body }), { expect: 'id', once: true });
  }

  startBacktest(body: Schemas['StartBacktestDto']): Promise<Schemas['StartedJobDto']> {
    return this.connection.call((http) => http.POST('/v1/backtests', { body }), { expect: 'id', once: true });
  }

  get(id: string): Promise<Schemas['JobDto']> {
    return this.connection.call((http) => http.GET('/v1/jobs/{id}', { params: { path: { id } } }), {
      expect: 'progress',
    });
  }

  cancel(id: string): Promise<Schemas['JobDto']> {
    return this.connection.call((http) => http.DELETE('/v1/jobs/{id}', { params: { path: { id } } }), {
      expect: 'progress',
    });
  }
}
