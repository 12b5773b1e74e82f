import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import type { Database } from '@outflank/database';
import { chainUpcasters, type Upcast, type Upcaster } from '../read/upcasting';
import { BackgroundLoop, type Pace } from './background-loop';
import type { LogTail } from './log-tail';
import { type Projection, ProjectionRunner } from './projection-runner';

// The idle round picks up work that no append announces, such as a rebuild whose node died.
const PACE: Pace = { gapMs: 100, idleMs: 5_000 };
const NEXT_ROUND = { behind: 'more', busy: 'again', current: 'idle' } as const;

/** Runs the registered projections in the background, from application bootstrap to shutdown. */
export class Projections implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly runners = new Map<string, ProjectionRunner>();
  private readonly loops: BackgroundLoop[] = [];
  private readonly upcast: Upcast;
  private running = false;

  constructor(
    private readonly database: Database,
    private readonly tail: LogTail,
    upcasters: readonly Upcaster[] = [],
  ) {
    this.upcast = chainUpcasters(upcasters);
  }

  register(projection: Projection): void {
    const { name } = projection;
    if (this.runners.has(name)) throw new Error(`A projection named "${name}" is already registered.`);
    const runner = new ProjectionRunner(this.database, projection, this.upcast);
    this.runners.set(name, runner);
    if (this.running) this.start(name, runner);
  }

  /** Resolves once the projection holds every event that was in the log at the call. */
  async catchUp(name: string): Promise<void> {
    await this.runner(name).catchUp();
  }

  /** Empties the projection and fills it again, while appends go on. */
  async rebuild(name: string): Promise<void> {
    const runner = this.runner(name);
    await runner.reset();
    await runner.catchUp();
  }

  /** The last sequence that each projection has applied. */
  status(): Promise<{ name: string; sequence: number }[]> {
    return Promise.all([...this.runners].map(async ([name, runner]) => ({ name, sequence: await runner.sequence() })));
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
    const loop = new BackgroundLoop(`Projection "${name}"`, PACE, async () => NEXT_ROUND[await runner.step()]);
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
