import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { BackgroundLoop } from '@outflank/event-store';
import { ClockCorrections } from '../clocks/clock-corrections';
import { ErasedPlayersGames } from '../erasure/erased-players-games';
import { Expiry } from '../lobby/expiry';
import { PairedGames } from '../quick-pairing/paired-games';
import { GAME_SETTINGS, type GameSettings } from '../settings';
import { Uptime } from '../uptime/uptime';

const CORRECTION_GAP_MS = 250;
const START_WAIT_MS = 500;
const SWEEP_EVERY_MS = 30_000;

/** Records uptime, corrects clocks, and ends the games that nobody will come back to. */
@Injectable()
export class Upkeep implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loops: BackgroundLoop[] = [];
  private readonly stopping = new AbortController();

  constructor(
    private readonly uptime: Uptime,
    private readonly corrections: ClockCorrections,
    private readonly expiry: Expiry,
    private readonly erased: ErasedPlayersGames,
    private readonly pairedGames: PairedGames,
    @Inject(GAME_SETTINGS) private readonly settings: GameSettings,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (!this.settings.hostsPlay) return;
    const { signal } = this.stopping;
    await this.uptime.start();
    const corrected = new Promise<void>((resolve) =>
      this.repeat('Correcting clocks', CORRECTION_GAP_MS, () =>
        this.corrections.correctIfInterrupted(signal).finally(resolve),
      ),
    );
    this.repeat('Ending abandoned games', Math.min(SWEEP_EVERY_MS, this.settings.waitingMs), async () => {
      await this.erased.sweep(signal);
      await this.expiry.expireDue(signal);
      await this.pairedGames.sweep();
    });
    // So that the first readers see the new deadlines. The clocks are running again, so it cannot wait long.
    await Promise.race([corrected, sleep(START_WAIT_MS, null, { ref: false })]);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.uptime.stop(), ...this.loops.map((loop) => loop.stop())]);
  }

  private repeat(title: string, gapMs: number, work: () => Promise<void>): void {
    this.loops.push(new BackgroundLoop(title, { gapMs, idleMs: 0 }, () => work().then(() => 'again')));
  }
}
