const EVENTS_PER_TURN = 200;

/** Wakes followers over several turns of the event loop, so that commands are served in between. */
export class WakeQueue {
  private readonly waiting = new Map<() => void, number>();
  private turn: NodeJS.Immediate | undefined;

  /** `events` is how many the follower will be given. One that is already queued keeps its place. */
  add(wake: () => void, events: number): void {
    this.waiting.set(wake, Math.max(events, 1));
    this.turn ??= setImmediate(() => this.wakeSome());
  }

  private wakeSome(): void {
    let given = 0;
    for (const [wake, events] of this.waiting) {
      this.waiting.delete(wake);
      wake();
      given += events;
      if (given >= EVENTS_PER_TURN) break;
    }
    this.turn = this.waiting.size > 0 ? setImmediate(() => this.wakeSome()) : undefined;
  }
}
