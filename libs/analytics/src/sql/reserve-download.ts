import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AnalystSessions } from './analyst-sessions';
import { FairQueue } from './fair-queue';
import { LIMITS, type SqlLimits } from './limits';
import { callerDisconnected } from './run-query';

/** What `openDownload` needs, in a form that can pass to another thread. */
export interface DownloadAccess {
  readonly analystUrl: string;
  readonly limits: SqlLimits;
}

/** Takes one of a key's turns to download, and keeps it until `signal` aborts. */
export class ReserveDownload extends Command<DownloadAccess> {
  constructor(
    readonly key: string,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@CommandHandler(ReserveDownload)
export class ReserveDownloadHandler implements ICommandHandler<ReserveDownload> {
  // Not the queries' queue, since a download can take minutes.
  private readonly queue: FairQueue;

  constructor(
    private readonly sessions: AnalystSessions,
    @Inject(LIMITS) private readonly limits: SqlLimits,
  ) {
    this.queue = new FairQueue('SQL downloads', limits);
  }

  async execute({ key, signal }: ReserveDownload): Promise<DownloadAccess> {
    const leave = await this.queue.enter(key);
    if (signal.aborted) {
      leave();
      throw callerDisconnected();
    }
    signal.addEventListener('abort', leave, { once: true });
    return { analystUrl: await this.sessions.workingUrl(), limits: this.limits };
  }
}
