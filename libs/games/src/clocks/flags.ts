import { Injectable } from '@nestjs/common';
import { deadlineOf } from '@outflank/rules';
import { Setbacks } from '../agenda/setbacks';
import { Referee } from '../commands/referee';
import { DatabaseTime } from './database-time';

/** A later deadline is left to the agenda, which brings it up in time. */
const HORIZON_MS = 600_000;

/** Makes flags fall with nobody asking. */
@Injectable()
export class Flags {
  readonly setbacks = new Setbacks('Ending on time');
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly falling = new Map<string, Promise<void>>();
  private stopped = false;

  constructor(
    private readonly referee: Referee,
    private readonly time: DatabaseTime,
  ) {}

  /** In place of the game's earlier deadline. One that is out of date costs only a read. */
  watch(gameId: string, deadline: number): void {
    const set = (now: number): void => {
      clearTimeout(this.timers.get(gameId));
      this.timers.delete(gameId);
      if (this.stopped || deadline - now > HORIZON_MS) return;
      const timer = setTimeout(() => this.fall(gameId), Math.max(1, deadline - now + 1));
      this.timers.set(gameId, timer);
    };
    if (!this.stopped) this.time.now().then(set, (error: unknown) => this.setbacks.note(gameId, error));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
    await Promise.all(this.falling.values());
  }

  private fall(gameId: string): void {
    this.timers.delete(gameId);
    if (this.falling.has(gameId)) return;
    const falling = this.referee.callTime(gameId).then(
      ({ state }) => {
        this.falling.delete(gameId);
        this.setbacks.forget(gameId);
        this.watch(gameId, deadlineOf(state));
      },
      (error: unknown) => {
        this.falling.delete(gameId);
        this.setbacks.note(gameId, error);
      },
    );
    this.falling.set(gameId, falling);
  }
}
