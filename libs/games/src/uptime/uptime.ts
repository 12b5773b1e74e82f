import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { BackgroundLoop } from '@outflank/event-store';
import { Catalogue } from '@outflank/rules';
import { DatabaseTime } from '../clocks/database-time';
import { pluginsIn } from '../plugins/plugin-names';
import { GAME_SETTINGS, type GameSettings } from '../settings';
import { BlockWatch } from './block-watch';
import { blocksAt, lengthOf, lostIn, stallsIn, type Period, type Span } from './spans';
import { UptimeTable } from './uptime-table';

const REPORT_EVERY_MS = 250;

interface Report {
  /** A reading of `performance.now()`. */
  readonly sentAt: number;
  /** By the database's clock. */
  readonly storedAt: number;
  /** Every node's recent spans, read just afterwards. */
  readonly spans: readonly Span[];
}

/** Records when this node can take moves, and says how much time the players of a game have lost to the server. */
@Injectable()
export class Uptime {
  /** When the last outage or stall that this node knows of ended. No time has been lost since. */
  lastInterruption = 0;
  private readonly blocks: BlockWatch;
  private readonly table: UptimeTable;
  private loop: BackgroundLoop | null = null;
  private reporting: Promise<void> | null = null;
  private last: Report = { sentAt: -Infinity, storedAt: -Infinity, spans: [] };

  constructor(
    database: Database,
    catalogue: Catalogue,
    private readonly time: DatabaseTime,
    @Inject(GAME_SETTINGS) private readonly settings: GameSettings,
  ) {
    this.blocks = new BlockWatch(settings.stallMs / 10, settings.stallMs);
    this.table = new UptimeTable(database, pluginsIn(catalogue), settings.stallMs, this.blocks);
  }

  /** Whether another node's stall is holding the clocks. */
  get isHeld(): boolean {
    const { spans, storedAt } = this.last;
    return stallsIn(spans, Infinity).some(({ until }) => until > storedAt);
  }

  async start(): Promise<void> {
    await this.table.deleteOld();
    this.blocks.start();
    this.loop = new BackgroundLoop('Recording uptime', { gapMs: REPORT_EVERY_MS, idleMs: 0 }, () =>
      this.report().then(() => 'again'),
    );
    await this.report();
  }

  async stop(): Promise<void> {
    const { loop } = this;
    if (!loop) return;
    this.loop = null;
    await loop.stop();
    // If this fails, the closed connection shows that the node has gone.
    await this.report().catch(() => undefined);
    this.blocks.stop();
  }

  /** How much of a period no node with these plugins could have taken a move, or a node was stalled. */
  async lostMs(plugins: readonly string[], period: Period, others: readonly Period[] = []): Promise<number> {
    // This node may be just out of a stall that it has not yet reported.
    if (period.until - this.last.storedAt > this.settings.stallMs) await this.report();
    const blocks = [...others, ...this.ownBlocksIn(period)];
    if (period.since >= this.lastInterruption && blocks.length === 0) return 0;
    return lostIn(period, await this.table.spansSince(period.since), plugins, blocks);
  }

  /** The same for a turn whose deadline has passed. Its move may be waiting in any node, so each is heard first. */
  async lostInLateTurn(plugins: readonly string[], period: Period, deadline: number): Promise<number> {
    if (this.last.storedAt < deadline) await this.report();
    const moment = Math.min(deadline, this.last.storedAt);
    while (this.last.spans.some(({ state, until }) => state === 'running' && until < moment)) {
      await sleep(REPORT_EVERY_MS / 5);
      await this.report();
    }
    return this.lostMs(plugins, period, blocksAt(deadline, this.last.spans));
  }

  /** Blocks that are too brief to be stalls still hold up the moves that this node takes. A few are not worth counting. */
  private ownBlocksIn(period: Period): Period[] {
    const inDatabaseTime = (moment: number): number => Math.round(moment + this.time.offset);
    const blocks = this.blocks
      .since(period.since - this.time.offset)
      .map(({ since, until }) => ({ since: inDatabaseTime(since), until: inDatabaseTime(until) }));
    return lengthOf(blocks) >= this.settings.stallMs / 4 ? blocks : [];
  }

  /** Callers share a report, but not one that was sent before they called. */
  private async report(): Promise<void> {
    const called = performance.now();
    while (this.last.sentAt < called) await (this.reporting ??= this.send().finally(() => (this.reporting = null)));
  }

  private async send(): Promise<void> {
    const sentAt = performance.now();
    const own = await this.table.report(this.loop !== null);
    const spans = await this.table.spansSince(Math.max(own.since, this.last.storedAt));
    const stallEnds = stallsIn(spans, own.until).map(({ until }) => until);
    this.lastInterruption = Math.max(this.lastInterruption, own.since, ...stallEnds);
    this.last = { sentAt, storedAt: own.until, spans };
  }
}
