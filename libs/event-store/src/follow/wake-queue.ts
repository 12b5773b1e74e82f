const EVENTS_IN_A_TURN = 200;

/** Wakes a crowd over several turns of the event loop, so that commands are served in between. */
export class WakeQueue {
  private readonly sleepers = new Map<() => void, number>();
  private turn: NodeJS.Immediate | undefined;

  /** `events` is how many the sleeper will be given. One that is already in the queue keeps its place. */
  add(wake: () => void, events: number): void {
    this.sleepers.set(wake, Math.max(events, 1));
    this.turn ??= setImmediate(() => this.wakeSome());
  }

  private wakeSome(): void {
    let given = 0;
    for (const [wake, events] of this.sleepers) {
      this.sleepers.delete(wake);
      wake();
      given += events;
      if (given >= EVENTS_IN_A_TURN) break;
    }
    this.turn = this.sleepers.size > 0 ? setImmediate(() => this.wakeSome()) : undefined;
  }
}
