import { v7 as newId, validate as isUuid } from 'uuid';
import { END_IF_ABANDONED } from '../abandoned';
import type { Database } from '../database';
import type { DescribedJob, JobFilter, JobSettings, StoredJob, SubmitOptions } from './job';
import { ENDED, Lease, millisecondsIn } from './lease';

// "jobs" in ASCII.
const SUBMIT_LOCK = 0x6a6f6273;

const COLUMNS = `id, kind, status, status = 'running' AND (leased_until > now()) IS NOT TRUE AS waiting,
  json_build_object('done', done, 'total', total) AS progress, result, error, created_at, ended_at`;

interface JobRow extends Omit<StoredJob, 'createdAt' | 'endedAt'> {
  readonly created_at: Date;
  readonly ended_at: Date | null;
}

function withTimes<Row extends JobRow>({ created_at: created, ended_at: ended, ...job }: Row) {
  return { ...job, createdAt: created.toISOString(), endedAt: ended?.toISOString() ?? null };
}

/** The jobs of every node. All times are the database's, so the nodes' clocks need not agree. */
export class JobTable {
  constructor(
    private readonly database: Database,
    private readonly settings: JobSettings,
  ) {}

  /** Null if too many of the kind are unfinished. */
  add(
    kind: string,
    input: unknown,
    total: number,
    { id = newId(), description = null }: SubmitOptions,
  ): Promise<string | null> {
    return this.database.dataSource.transaction('READ COMMITTED', async (manager) => {
      await manager.query(END_IF_ABANDONED);
      // Without the lock, concurrent requests could each pass the limit's check.
      await manager.query('SELECT pg_advisory_xact_lock($1)', [SUBMIT_LOCK]);
      const added = await manager.query<{ id: string }[]>(
        `INSERT INTO jobs (id, kind, input, total, description)
         SELECT $1, $2, $3, $4, $6 WHERE (SELECT count(*) FROM jobs WHERE kind = $2 AND status = 'running') < $5
         RETURNING id`,
        [id, kind, JSON.stringify(input), total, this.settings.maxUnfinished, JSON.stringify(description)],
      );
      return added[0]?.id ?? null;
    });
  }

  async find(id: string): Promise<StoredJob | null> {
    if (!isUuid(id)) return null;
    const { rows } = await this.database.pool.query<JobRow>(`SELECT ${COLUMNS} FROM jobs WHERE id = $1`, [id]);
    return rows[0] ? withTimes(rows[0]) : null;
  }

  /** Ids are in order of time. */
  async list(kind: string, { id, after, limit }: JobFilter): Promise<DescribedJob[]> {
    if (id !== undefined && !isUuid(id)) return [];
    const { rows } = await this.database.pool.query<JobRow & Omit<DescribedJob, keyof StoredJob>>(
      `SELECT ${COLUMNS}, description, partial_result AS "partialResult" FROM jobs
       WHERE kind = $1 AND ($2::uuid IS NULL OR id = $2) AND ($3::uuid IS NULL OR id < $3) ORDER BY id DESC LIMIT $4`,
      [kind, id, after, limit],
    );
    return rows.map(withTimes);
  }

  async savePartialResult(id: string, result: unknown): Promise<void> {
    const sql = `UPDATE jobs SET partial_result = $2 WHERE id = $1 AND status = 'cancelled'`;
    await this.database.pool.query(sql, [id, JSON.stringify(result)]);
  }

  /** A job that has ended stays as it is. */
  async cancel(id: string): Promise<void> {
    if (!isUuid(id)) return;
    await this.database.pool.query(
      `UPDATE jobs SET status = 'cancelled', ${ENDED} WHERE id = $1 AND status = 'running'`,
      [id],
    );
  }

  /** Takes the oldest job of a kind that no node holds. */
  async claim(kind: string): Promise<Lease | null> {
    const { pool } = this.database;
    const { leaseMs } = this.settings;
    const token = newId();
    const { rows } = await pool.query<{ id: string; input: unknown; attempts: number }>(
      `UPDATE jobs SET lease = $2, leased_until = now() + ${millisecondsIn('$3')}, attempts = attempts + 1
       WHERE id = (SELECT id FROM jobs
                   WHERE kind = $1 AND status = 'running' AND (lease IS NULL OR leased_until < now())
                   ORDER BY created_at LIMIT 1 FOR UPDATE SKIP LOCKED)
       RETURNING id, input, attempts`,
      [kind, token, leaseMs],
    );
    return rows[0] ? new Lease(pool, { ...rows[0], token }, leaseMs) : null;
  }

  /** Deletes old jobs, and the checkpoints of all that have ended. */
  async cleanUp(): Promise<void> {
    const { pool } = this.database;
    await pool.query(`DELETE FROM jobs WHERE ended_at < now() - ${millisecondsIn('$1')}`, [this.settings.keepMs]);
    await pool.query(`DELETE FROM job_checkpoints USING jobs WHERE id = job_id AND status <> 'running'`);
  }
}
