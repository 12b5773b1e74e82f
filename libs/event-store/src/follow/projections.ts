import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import type { Database } from '@outflank/database';
import { selectRows } from '../read/select-rows';
import { BackgroundLoop, type LoopTiming } from './background-loop';
import type { LogTail } from './log-tail';
import { type Projection, ProjectionRunner } from './projection-runner';
import { Queues } from './queues';

// The idle round picks up work that no append triggers, such as a rebuild whose node died.
const TIMING: LoopTiming = { gapMs: 250, idleMs: 5_000 };
const RECENT_COMMIT_MS = 1_000;
const NEXT_ROUND = { behind: 'more', busy: 'again', current: 'idle' } as const;

export interface ProjectionStatus {
  /** The last sequence in the log. */
  readonly head: number;
  /** For each: the last sequence applied, the number of events left, and the age of the oldest of those. */
  readonly projections: { name: string; sequence: number; lag: number; lagSeconds: number }[];
}

const STATUS = `
  SELECT name, done::float8 AS sequence, (head - done)::float8 AS lag, head::float8,
    coalesce(round(extract(epoch FROM clock_timestamp() - (SELECT at FROM events WHERE sequence = done + 1)), 3), 0)::float8 AS age
  FROM (SELECT coalesce(max(sequence), 0) AS head FROM events) log
  LEFT JOIN (
    SELECT name, coalesce(sequence, 0) AS done FROM unnest($1::text[]) AS name LEFT JOIN projection_checkpoints USING (name)
  ) projections ON true
  ORDER BY name`;

/** Runs the registered projections in the background, from application bootstrap to shutdown. */
export class Projections implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly runners = new Map<string, ProjectionRunner>();
  private readonly catchUps = new Queues<void>();
  private readonly loops: BackgroundLoop[] = [];
  private running = false;

  constructor(
    private readonly database: Database,
    private readonly tail: LogTail,
  ) {}

  register(projection: Projection): void {
    const { name } = projection;
    if (this.runners.has(name)) throw new Error(`A projection named "${name}" is already registered.`);
    const runner = new ProjectionRunner(this.database, projection);
    this.runners.set(name, runner);
    if (this.running) this.start(name, runner);
  }

  /** Resolves once the projection holds every event that was in the log at the call. A crowd of callers holds one connection. */
  async catchUp(name: string): Promise<void> {
    const runner = this.runner(name);
    await this.catchUps.share(name, () => runner.catchUp());
  }

  /** Empties the projection and fills it again, while appends go on. */
  async rebuild(name: string): Promise<void> {
    const runner = this.runner(name);
    await runner.reset();
    await runner.catchUp();
  }

  async status(): Promise<ProjectionStatus> {
    type Row = { name: string | null; sequence: number; lag: number; head: number; age: number };
    const rows = await selectRows<Row>(this.database.pool, STATUS, [[...this.runners.keys()]]);
    return {
      head: rows[0]?.head ?? 0,
      projections: rows.flatMap(({ name, sequence, lag, age }) =>
        name ? { name, sequence, lag, lagSeconds: age } : [],
      ),
    };
  }

  onApplicationBootstrap(): void {
    this.running = true;
    for (const [name, runner] of this.runners) this.start(name, runner);
  }

  async onModuleDestroy(): Promise<void> {
    this.running = false;
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private start(name: string, runner: ProjectionRunner): void {
    const { lowPriority = false } = runner.projection;
    const loop = new BackgroundLoop(`Projection "${name}"`, TIMING, async () => {
      const progress = await runner.step();
      const yields = lowPriority && progress === 'behind' && this.tail.msSinceOwnCommit < RECENT_COMMIT_MS;
      return yields ? 'again' : NEXT_ROUND[progress];
    });
    this.loops.push(loop);
    this.tail.listen(() => loop.wake());
  }

  private runner(name: string): ProjectionRunner {
    const runner = this.runners.get(name);
    if (runner) return runner;
    const known = [...this.runners.keys()].join(', ') || 'none';
    throw new Error(`There is no projection named "${name}". Registered: ${known}.`);
  }
}
