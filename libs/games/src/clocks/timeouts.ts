import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { deadlineOf, type Game } from '@outflank/rules';
import { botOnTurn } from '../bots/bot-on-turn';
import { Backoff } from '../scheduling/backoff';
import { ServerCommands } from '../commands/server-commands';
import { Uptime } from '../uptime/uptime';
import { DatabaseTime } from './database-time';

/** A later deadline gets no timer yet. Polling finds it when it is close. */
const HORIZON_MS = 600_000;
/** While a stall holds the clocks, a seat with little time left gets it back this often at most. */
const HELD_MS = 2000;

/** A bot never runs out of time. */
export const timeoutOf = (game: Game): number => (botOnTurn(game) ? Infinity : deadlineOf(game));

/** Ends games on timeout. */
@Injectable()
export class Timeouts {
  readonly backoff = new Backoff('Ending on time');
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly running = new Map<string, Promise<void>>();
  private stopped = false;

  constructor(
    private readonly serverCommands: ServerCommands,
    private readonly time: DatabaseTime,
    private readonly uptime: Uptime,
  ) {}

  /** Replaces the game's earlier deadline. An outdated deadline costs only a read. */
  watch(gameId: string, deadline: number): void {
    const set = (now: number): void => {
      clearTimeout(this.timers.get(gameId));
      this.timers.delete(gameId);
      if (this.stopped || deadline - now > HORIZON_MS) return;
      const timer = setTimeout(() => this.expire(gameId), Math.max(1, deadline - now + 1));
      this.timers.set(gameId, timer);
    };
    if (!this.stopped) this.time.now().then(set, (error: unknown) => this.backoff.recordFailure(gameId, error));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
    await Promise.all(this.running.values());
  }

  private async check(gameId: string): Promise<Game> {
    if (this.uptime.isHeld) await sleep(HELD_MS);
    return (await this.serverCommands.checkClock(gameId)).state;
  }

  private expire(gameId: string): void {
    this.timers.delete(gameId);
    if (this.running.has(gameId)) return;
    const running = this.check(gameId).then(
      (state) => {
        this.running.delete(gameId);
        this.backoff.reset(gameId);
        this.watch(gameId, timeoutOf(state));
      },
      (error: unknown) => {
        this.running.delete(gameId);
        this.backoff.recordFailure(gameId, error);
      },
    );
    this.running.set(gameId, running);
  }
}
