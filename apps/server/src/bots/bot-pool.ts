import { availableParallelism } from 'node:os';
import type { ChosenMove, MoveRequest, Review, ReviewRequest } from '@outflank/bots';
import type { Asker, BotThreads, GameReview, Urgency } from '@outflank/games';
import { Refused, type Catalogue } from '@outflank/rules';
import { pluginFilesOf } from '@outflank/catalogue';
import { BotThread } from './bot-thread';
import type { Task, Thought } from './bot-worker';
import { Lane } from './lane';

export interface BotSettings {
  /** For bot seats. Hints and reviews have one more. */
  readonly threads: number;
  /** How far each kind of thread's priority is below the server's, on Linux. */
  readonly niceness: { readonly seats: number; readonly advice: number };
  /** Work has its own budget. These bound the time that it takes under slow rules or on a busy machine. */
  readonly limitMs: { readonly move: number; readonly hint: number; readonly review: number };
  /** A thread that has not answered this long after its limit is stuck, and is ended. */
  readonly graceMs: number;
  /** The least time between two moves, of all the games in which only bots play. */
  readonly paceMs: number;
  /** Hints and reviews that may be waiting or in progress: in all, and for one caller. */
  readonly queueLength: number;
  readonly perCaller: number;
  /** Node's options for the threads, where they differ from the process's. */
  readonly execArgv?: string[];
}

const DEFAULTS: BotSettings = {
  // One core is left to the main thread and Postgres.
  threads: Math.min(4, Math.max(1, availableParallelism() - 1)),
  niceness: { seats: 10, advice: 15 },
  limitMs: { move: 2_000, hint: 5_000, review: 20_000 },
  graceMs: 5_000,
  paceMs: 25,
  queueLength: 32,
  perCaller: 8,
};

const PATIENCE_MS = { awaited: 500, unawaited: 30_000, hint: 0, review: 10_000 };

/** Bot seats never wait for a hint or a review: those have a queue and a thread of their own, at a lower priority. */
export class BotPool implements BotThreads {
  private readonly settings: BotSettings;
  private readonly seats: Lane;
  private readonly advice: Lane;
  private readonly asking = new Set<{ readonly id: string }>();

  constructor(catalogue: Catalogue, settings: Partial<BotSettings> = {}) {
    this.settings = { ...DEFAULTS, ...settings };
    const { threads, niceness, graceMs, paceMs, execArgv } = this.settings;
    const plugins = pluginFilesOf(catalogue);
    const threadAt = (niceness: number): BotThread => new BotThread({ plugins, niceness, graceMs, execArgv });
    this.seats = new Lane(
      Array.from({ length: threads }, () => threadAt(niceness.seats)),
      paceMs,
    );
    this.advice = new Lane([threadAt(niceness.advice)]);
  }

  warmUp(): void {
    this.seats.warmUp();
  }

  async move(request: MoveRequest, { awaited, allowanceMs }: Urgency): Promise<ChosenMove> {
    const { limitMs, paceMs } = this.settings;
    const usual = awaited ? PATIENCE_MS.awaited : PATIENCE_MS.unawaited;
    const { answer } = await this.seats.run({
      task: { kind: 'move', request },
      limitMs: (waitedMs) => Math.min(limitMs.move, Math.max(allowanceMs - waitedMs, allowanceMs / 4)),
      patienceMs: Math.min(usual, allowanceMs / 2),
      insists: allowanceMs / 2 < usual,
      paced: !awaited && allowanceMs > 4 * paceMs,
    });
    return answer as ChosenMove;
  }

  async hint(request: MoveRequest, asker: Asker): Promise<ChosenMove> {
    return (await this.advise('hint', { kind: 'move', request }, asker)).answer as ChosenMove;
  }

  async review(request: ReviewRequest, asker: Asker): Promise<GameReview> {
    const { answer, complete } = await this.advise('review', { kind: 'review', request }, asker);
    return { ...(answer as Review), complete };
  }

  async close(): Promise<void> {
    await Promise.all([this.seats.close(), this.advice.close()]);
  }

  private async advise(kind: 'hint' | 'review', task: Task, { id, gone }: Asker): Promise<Thought> {
    const { perCaller, queueLength, limitMs } = this.settings;
    if ([...this.asking].filter((each) => each.id === id).length >= perCaller) {
      const detail = `You are already waiting for ${perCaller} hints or reviews. Ask again when one has come.`;
      throw new Refused({ code: 'rate-limited', detail });
    }
    if (this.asking.size >= queueLength)
      throw new Refused({ code: 'unavailable', detail: 'Too many hints and reviews are waiting. Try again shortly.' });
    const place = { id };
    this.asking.add(place);
    try {
      return await this.advice.run({ task, limitMs: () => limitMs[kind], patienceMs: PATIENCE_MS[kind], gone });
    } finally {
      this.asking.delete(place);
    }
  }
}
