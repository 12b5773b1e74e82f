import { Injectable } from '@nestjs/common';
import { EventStore } from '@outflank/event-store';
import { ServerCommands } from '../commands/server-commands';
import { forEachGame } from '../scheduling/for-each-game';
import { PendingWork } from '../scheduling/pending-work';
import { Uptime } from '../uptime/uptime';

/** Leaves some of the node's connections for players. */
const GAMES_AT_ONCE = 6;
/** It rests this many times as long as it worked, so that it cannot keep a struggling node stalling. */
const REST_FACTOR = 10;

/**
 * Corrects every running clock after an outage or a stall, so that clients see the new deadlines without asking. A move
 * or a timeout that comes first corrects its own.
 */
@Injectable()
export class ClockCorrections {
  /** The interruption, and the log's head when it was noticed. */
  private due = { interruption: 0, head: 0, isDone: true };
  private restUntil = 0;

  constructor(
    private readonly store: EventStore,
    private readonly uptime: Uptime,
    private readonly pendingWork: PendingWork,
    private readonly serverCommands: ServerCommands,
  ) {}

  async correctIfInterrupted(stopping: AbortSignal): Promise<void> {
    const { lastInterruption: interruption, isHeld } = this.uptime;
    if (isHeld || performance.now() < this.restUntil) return;
    if (interruption > this.due.interruption) this.due = { interruption, head: await this.store.head(), isDone: false };
    if (this.due.isDone) return;

    const started = performance.now();
    const { gameIds, asOf } = await this.pendingWork.runningClocks();
    const queue = gameIds.values();
    // One game's fault, such as a missing module, is logged when its deadline comes.
    const work = (): Promise<void> =>
      forEachGame(
        queue,
        stopping,
        (gameId) => this.serverCommands.checkClock(gameId),
        () => undefined,
      );
    await Promise.all(Array.from({ length: GAMES_AT_ONCE }, work));
    // The list lags behind the log, and after a restore it may be empty.
    this.due.isDone = asOf >= this.due.head;
    this.restUntil = performance.now() + REST_FACTOR * (performance.now() - started);
  }
}
