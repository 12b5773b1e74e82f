import { Injectable } from '@nestjs/common';
import { isUnavailable } from '@outflank/database';
import { ServerCommands } from '../commands/server-commands';
import { PendingWork } from '../scheduling/pending-work';
import { Uptime } from '../uptime/uptime';

/** Leaves some of the node's connections for players. */
const GAMES_AT_ONCE = 6;

/** Corrects every running clock after an outage or a stall, so that clients see the new deadlines without asking. */
@Injectable()
export class ClockCorrections {
  private correctedFor = 0;
  private stopped = false;

  constructor(
    private readonly uptime: Uptime,
    private readonly pendingWork: PendingWork,
    private readonly serverCommands: ServerCommands,
  ) {}

  async correctIfInterrupted(): Promise<void> {
    const { lastInterruption } = this.uptime;
    if (lastInterruption <= this.correctedFor) return;
    const gameIds = (await this.pendingWork.runningClocks()).values();
    const work = async (): Promise<void> => {
      for (const gameId of gameIds) {
        if (this.stopped) return;
        await this.serverCommands.checkClock(gameId).catch((error: unknown) => {
          // One game's fault, such as a missing module, is logged when its deadline comes.
          if (isUnavailable(error)) throw error;
        });
      }
    };
    await Promise.all(Array.from({ length: GAMES_AT_ONCE }, work));
    this.correctedFor = lastInterruption;
  }

  stop(): void {
    this.stopped = true;
  }
}
