import type { Replay, Scene } from '@outflank/picture';

const AUTOPLAY_MS = 800;

/** Which of a game's scenes is shown. It calls `onChange` after every change. */
export class Playback {
  index = 0;
  /** Whether new moves are arriving. */
  isLive = false;
  /** Why the ply that the address asks for is not the one shown. */
  notice = '';
  private timer: number | undefined;

  constructor(
    public scenes: readonly Scene[],
    public status: Replay['status'],
    private readonly onChange: (playback: Playback) => void,
  ) {}

  get last(): number {
    return this.scenes.length - 1;
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  /** Shows the ply that the address names, or else the last. */
  open(ply: string | null): void {
    const found = /^\d+$/.test(ply ?? '') ? this.scenes.findIndex((scene) => scene.ply === Number(ply)) : -1;
    this.index = found < 0 ? this.last : found;
    if (ply !== null && found < 0) this.notice = 'No such move, so this is the last.';
    this.onChange(this);
  }

  goTo(index: number, playsOn = false): void {
    clearTimeout(this.timer);
    this.index = Math.max(0, Math.min(this.last, index));
    this.notice = '';
    const goesOn = playsOn && this.index < this.last;
    this.timer = goesOn ? setTimeout(() => this.goTo(this.index + 1, true), AUTOPLAY_MS) : undefined;
    this.onChange(this);
  }

  togglePlaying(): void {
    if (this.isPlaying) this.goTo(this.index);
    else this.goTo(this.index === this.last ? 0 : this.index + 1, true);
  }

  /** Whoever is looking at the last one is moved on to the new last. */
  update(scenes: readonly Scene[], status: Replay['status']): void {
    const wasLast = this.index === this.last;
    this.scenes = scenes;
    this.status = status;
    if (wasLast || this.index > this.last) this.goTo(this.last);
    else this.onChange(this);
  }

  setLive(isLive: boolean): void {
    if (isLive === this.isLive) return;
    this.isLive = isLive;
    this.onChange(this);
  }
}
