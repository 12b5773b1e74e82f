import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Jobs, type JobAttempt, type JobKind } from '@outflank/database';
import { PLAYTESTER, type PlaytestChunk, type Playtester, type PlaytestPlan, type PlaytestReport } from './playtester';

export const PLAYTEST = 'playtest';

/** Each chunk is a checkpoint. A game depends only on its number, so it does not matter where a node left off. */
@Injectable()
export class PlaytestJob implements JobKind<PlaytestPlan, PlaytestChunk>, OnApplicationBootstrap {
  readonly name = PLAYTEST;

  constructor(
    private readonly jobs: Jobs,
    @Inject(PLAYTESTER) private readonly playtester: Playtester,
  ) {}

  onApplicationBootstrap(): void {
    this.jobs.register(this);
  }

  run(attempt: JobAttempt<PlaytestPlan, PlaytestChunk>): Promise<PlaytestReport> {
    const { input, checkpoints: savedChunks, signal } = attempt;
    return this.playtester.play(input, {
      savedChunks,
      signal,
      onChunk: (chunk, played) => attempt.save(chunk, played),
    });
  }
}
