import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { BackgroundLoop } from '@outflank/event-store';
import { Catalogue, type Setup } from '@outflank/rules';
import { GAME_SETTINGS, type GameSettings } from '../settings';
import { lostIn, stallsIn, type Period } from './spans';
import { UptimeTable } from './uptime-table';

const REPORT_EVERY_MS = 250;

/** Only a plugin's id has a dot. Every node has the other modules. */
const isPlugin = (id: string): boolean => id.includes('.');
const pluginName = (gameType: string, id: string, version: number): string => `${gameType}/${id}@${version}`;

const pluginsOf = ({ gameType, versions }: Setup): string[] =>
  Object.entries(versions).flatMap(([id, version]) => (isPlugin(id) ? [pluginName(gameType, id, version)] : []));

/** Records when this node can take moves, and says how much time the players of a game have lost to the server. */
@Injectable()
export class Uptime {
  /** When the last outage or stall that this node knows of ended. No time has been lost since. */
  lastInterruption = 0;
  private readonly table: UptimeTable;
  private loop: BackgroundLoop | null = null;
  private reporting: Promise<void> | null = null;
  /** `sent` is a reading of `performance.now()`. `byAll` is the oldest last report among the running nodes. */
  private reported = { sent: -Infinity, at: -Infinity, byAll: -Infinity };

  constructor(
    database: Database,
    catalogue: Catalogue,
    @Inject(GAME_SETTINGS) private readonly settings: GameSettings,
  ) {
    const plugins = catalogue.plugins.map(({ gameType, id, version }) => pluginName(gameType, id, version));
    this.table = new UptimeTable(database, plugins, settings.stallMs);
  }

  async start(): Promise<void> {
    this.loop = new BackgroundLoop('Recording uptime', { gapMs: REPORT_EVERY_MS, idleMs: 0 }, async () => {
      await this.report();
      return 'again';
    });
    await this.report();
  }

  async stop(): Promise<void> {
    const { loop } = this;
    if (!loop) return;
    this.loop = null;
    await loop.stop();
    // If this fails, the closed connection shows that the node has gone.
    await this.report().catch(() => undefined);
  }

  /** How much of a period no node could have taken a move in this game, or a node was stalled. */
  async lostMs(setup: Setup, { since, until }: Period): Promise<number> {
    // This node may be just out of a stall that it has not yet reported.
    if (until - this.reported.at > this.settings.stallMs) await this.report();
    if (since >= this.lastInterruption) return 0;
    return lostIn({ since, until }, await this.table.spansSince(since), pluginsOf(setup));
  }

  /** Waits until each node has reported since a past moment, or is known to be stalled or gone. */
  async awaitReports(moment: number): Promise<void> {
    if (this.reported.byAll >= moment) return;
    await this.report();
    const needed = Math.min(moment, this.reported.at);
    while (this.reported.byAll < needed) {
      await sleep(REPORT_EVERY_MS / 5);
      await this.report();
    }
  }

  /** Callers share a report, but not one that was sent before they called. */
  private async report(): Promise<void> {
    const called = performance.now();
    while (this.reported.sent < called) await (this.reporting ??= this.send().finally(() => (this.reporting = null)));
  }

  private async send(): Promise<void> {
    const sent = performance.now();
    const own = await this.table.report(this.loop !== null);
    const spans = await this.table.spansSince(Math.max(own.since, this.reported.at));
    const stallEnds = stallsIn(spans, own.until).map(({ until }) => until);
    this.lastInterruption = Math.max(this.lastInterruption, own.since, ...stallEnds);
    const running = spans.filter(({ state }) => state === 'running');
    this.reported = { sent, at: own.until, byAll: Math.min(own.until, ...running.map(({ until }) => until)) };
  }
}
