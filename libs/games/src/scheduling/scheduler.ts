import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { BackgroundLoop } from '@outflank/event-store';
import type { Game } from '@outflank/rules';
import { botOnTurn } from '../bots/bot-on-turn';
import { BotSeats } from '../bots/bot-seats';
import { BOT_THREADS, type BotThreads } from '../bots/bot-threads';
import { timeoutOf, Timeouts } from '../clocks/timeouts';
import { Games } from '../games';
import { GAME_SETTINGS, type GameSettings } from '../settings';
import { PendingWork, POLL_INTERVAL_MS } from './pending-work';

/** A node claims bot turns freely up to this many games, which leaves some for other nodes. */
const FULL_LOAD = 200;
/** Beyond that it claims a few at each poll, or a person would have to wait for games between bots to end. */
const MIN_CAPACITY = 10;

/**
 * Starts bot moves and timeout timers. It reacts at once to this node's appends, and polls the pending work for
 * whatever a crash, a failure or another node has left undone.
 */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnModuleDestroy {
  private loop: BackgroundLoop | null = null;
  private hasDeletedClaims = false;

  constructor(
    private readonly games: Games,
    private readonly pendingWork: PendingWork,
    private readonly bots: BotSeats,
    private readonly timeouts: Timeouts,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
    @Inject(GAME_SETTINGS) private readonly settings: GameSettings,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.settings.hostsPlay) return;
    this.games.onAppend((gameId, game) => this.schedule(gameId, game));
    this.loop = new BackgroundLoop('Tending bots and clocks', { gapMs: POLL_INTERVAL_MS, idleMs: 0 }, () =>
      this.poll(),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.loop?.stop(), this.timeouts.stop(), this.bots.stop(), this.threads.close()]);
  }

  private schedule(gameId: string, game: Game): void {
    if (game.clock) this.timeouts.watch(gameId, timeoutOf(game));
    if (botOnTurn(game)) this.bots.playTurns(gameId, game.version);
    else if (game.status !== 'ended' && Object.values(game.players).some((each) => each?.bot)) this.threads.warmUp();
  }

  private async poll(): Promise<'again'> {
    if (!this.hasDeletedClaims) await this.pendingWork.deleteExpiredClaims();
    this.hasDeletedClaims = true;
    const { activeGames } = this.bots;
    const { turns, deadlines } = await this.pendingWork.claimDue({
      activeGames,
      capacity: Math.max(MIN_CAPACITY, FULL_LOAD - activeGames.length),
      skipBots: this.bots.backoff.delayedGames,
      skipClocks: this.timeouts.backoff.delayedGames,
    });
    for (const { gameId, deadline } of deadlines) this.timeouts.watch(gameId, deadline);
    for (const gameId of turns) this.bots.playTurns(gameId);
    return 'again';
  }
}
