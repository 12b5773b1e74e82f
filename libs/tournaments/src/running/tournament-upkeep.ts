import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { BackgroundLoop } from '@outflank/event-store';
import { ArrangedGames, Backoff, ErasureSteps, forEachGame } from '@outflank/games';
import { TournamentList } from '../projection/tournament-list';
import { TournamentRunner } from './tournament-runner';

const SWEEP_EVERY_MS = 1000;

/** Does what no request asks for: results, forfeits and lost games while nobody is reading, and erased players. */
@Injectable()
export class TournamentUpkeep implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly backoff = new Backoff('Upkeep', 'tournament');
  private readonly stopping = new AbortController();
  private loop: BackgroundLoop | null = null;

  constructor(
    private readonly list: TournamentList,
    private readonly runner: TournamentRunner,
    private readonly arranged: ArrangedGames,
    erasure: ErasureSteps,
  ) {
    erasure.add({ after: (playerId) => this.withdrawFromAll(playerId) });
  }

  onApplicationBootstrap(): void {
    if (!this.arranged.hostsPlay) return;
    this.loop = new BackgroundLoop('Updating tournaments', { gapMs: SWEEP_EVERY_MS, idleMs: 0 }, () => this.sweep());
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.loop?.stop();
  }

  private async sweep(): Promise<'again'> {
    await forEachGame(
      await this.list.withWork(this.backoff.delayedGames),
      this.stopping.signal,
      (id) => this.runner.bringUpToDate(id),
      (id, error) => this.backoff.recordFailure(id, error),
    );
    return 'again';
  }

  private async withdrawFromAll(playerId: string): Promise<void> {
    for (const id of await this.list.enteredBy(playerId)) await this.runner.withdraw(id, playerId);
  }
}
