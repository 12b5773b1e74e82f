import { AbstractLogger, DataSource, QueryFailedError, type QueryRunner, type ReplicationMode } from 'typeorm';

/** Removes a query's parameters from its error, since a logger would print the names and token hashes in them. */
export class RedactingDataSource extends DataSource {
  override createQueryRunner(mode?: ReplicationMode): QueryRunner {
    const runner = super.createQueryRunner(mode);
    const query: (...args: never[]) => Promise<unknown> = runner.query.bind(runner);
    return Object.assign(runner, { query: (...args: never[]) => query(...args).catch(rethrowWithoutValues) });
  }
}

/** TypeORM prints a failed migration to standard output even with logging off. The thrown error is enough. */
export class SilentLogger extends AbstractLogger {
  protected writeLog(): void {}
}

function rethrowWithoutValues(error: unknown): never {
  if (error instanceof QueryFailedError) {
    Reflect.deleteProperty(error, 'parameters');
  }
  throw error;
}
