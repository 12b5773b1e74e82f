import type { Refused } from '@outflank/rules';
import type { LiveSources, SourceSubscriber } from './live-sources';
import type { Source, View } from './topic';

export interface WatchListener {
  /** Whether its address has so many watches that they must not delay those of others. */
  isOneOfMany(): boolean;
  /** With the JSON text of each value. */
  update(json: string): void;
  /** What it watched no longer exists, and the watcher has stopped. */
  refuse(refusal: Refused): void;
}

/** One watch. It passes on each value that differs from the last. */
export class Watcher implements SourceSubscriber {
  private stage: 'opening' | 'open' | 'stopped' = 'opening';
  private sent: string | undefined;

  constructor(
    private readonly sources: LiveSources,
    private readonly view: View,
    private readonly listener: WatchListener,
  ) {}

  /** Throws what the topic's route would. The first value comes before it resolves, unless it is stopped meanwhile. */
  async open(): Promise<void> {
    try {
      await Promise.all(this.view.sources.map((source) => this.sources.subscribe(source, this)));
    } catch (error) {
      this.stop();
      throw error;
    }
    if (this.stage === 'opening') this.stage = 'open';
    this.changed();
  }

  stop(): void {
    this.stage = 'stopped';
    for (const source of this.view.sources) this.sources.unsubscribe(source, this);
  }

  isOneOfMany(): boolean {
    return this.listener.isOneOfMany();
  }

  changed(): void {
    if (this.stage !== 'open' || !this.view.sources.every((source) => this.sources.readingOf(source))) return;
    const valueOf = <Value>(source: Source<Value>): Value => this.sources.readingOf(source)?.value as Value;
    const { json, content } = this.view.show(valueOf);
    if (content === this.sent) return;
    this.sent = content;
    this.listener.update(json);
  }

  refused(refusal: Refused): void {
    if (this.stage === 'stopped') return;
    this.stop();
    this.listener.refuse(refusal);
  }
}
