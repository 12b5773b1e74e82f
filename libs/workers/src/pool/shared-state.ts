const HEARTBEATS = 0;
const HURRY = 1;

/** Memory that a worker shares with the main thread, since a busy worker reads no messages. */
export class SharedState {
  constructor(readonly memory: Int32Array = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT))) {}

  get heartbeats(): number {
    return Atomics.load(this.memory, HEARTBEATS);
  }

  heartbeat(): void {
    Atomics.add(this.memory, HEARTBEATS, 1);
  }

  get isHurried(): boolean {
    return Atomics.load(this.memory, HURRY) === 1;
  }

  set isHurried(value: boolean) {
    Atomics.store(this.memory, HURRY, Number(value));
  }
}
