import type { Pool } from 'pg';
import type { JobError } from './job';

export const ENDED = 'ended_at = now(), input = NULL, lease = NULL, leased_until = NULL';

export const millisecondsIn = (parameter: string): string => `${parameter}::float8 * interval '1 millisecond'`;

/** Each claim writes a new token and ending a job clears it, so a former holder's write matches no row. */
const HELD = 'id = $1 AND lease = $2';

interface Claim {
  readonly id: string;
  readonly token: string;
  readonly input: unknown;
  /** Attempts since the last checkpoint, including this one. */
  readonly attempts: number;
}

/** A node's hold on a job. Once it is lost, every write does nothing and gives false. */
export class Lease {
  private saved = 0;

  constructor(
    private readonly pool: Pool,
    readonly claim: Claim,
    private readonly leaseMs: number,
  ) {}

  /** Read these before saving more. */
  async checkpoints(): Promise<unknown[]> {
    const { rows } = await this.pool.query<{ data: unknown }>(
      'SELECT data FROM job_checkpoints WHERE job_id = $1 ORDER BY number',
      [this.claim.id],
    );
    this.saved = rows.length;
    return rows.map(({ data }) => data);
  }

  renew(): Promise<boolean> {
    return this.set(`leased_until = now() + ${millisecondsIn('$3')}`, this.leaseMs);
  }

  /** One statement, so that the lease check, the checkpoint and the progress are atomic. */
  save(checkpoint: unknown, done: number): Promise<boolean> {
    return this.write(
      `WITH held AS (UPDATE jobs SET done = $3, attempts = 1 WHERE ${HELD} RETURNING id)
       INSERT INTO job_checkpoints (job_id, number, data) SELECT id, $4, $5 FROM held`,
      [done, ++this.saved, JSON.stringify(checkpoint)],
    );
  }

  showProgress(done: number, total: number): Promise<boolean> {
    return this.set('done = $3, total = $4', done, total);
  }

  finish(result: unknown): Promise<boolean> {
    return this.set(`status = 'done', done = total, result = $3, ${ENDED}`, JSON.stringify(result));
  }

  fail({ code, detail }: JobError): Promise<boolean> {
    return this.set(`status = 'failed', error = $3, ${ENDED}`, JSON.stringify({ code, detail }));
  }

  /** Lets any node take the job at once. A released attempt does not count towards the limit. */
  release(): Promise<boolean> {
    return this.set('lease = NULL, leased_until = NULL, attempts = attempts - 1');
  }

  private set(assignments: string, ...values: unknown[]): Promise<boolean> {
    return this.write(`UPDATE jobs SET ${assignments} WHERE ${HELD}`, values);
  }

  private async write(sql: string, values: readonly unknown[]): Promise<boolean> {
    const { rowCount } = await this.pool.query(sql, [this.claim.id, this.claim.token, ...values]);
    return rowCount === 1;
  }
}
