import { Logger } from '@nestjs/common';
import { Queues } from '@outflank/event-store';
import { TimeSlices } from '@outflank/games';
import { Refused } from '@outflank/rules';
import type { Pool } from 'pg';
import { Feeds } from './feeds';
import { PacedQueue } from './paced-queue';
import { TagIndex } from './tag-index';
import type { Changes, Reading, Source } from './topic';
import { withDeadline } from './with-deadline';

const RETRY_MS = 1000;
const WARN_EVERY_MS = 10_000;
/** A source with no more subscribers than this may be one person's. */
const MAX_TABS = 3;
/** A batch of longer lists would hold up the thread. */
const MAX_BATCHED_LENGTH = 10_000;

export interface SourceSubscriber {
  /** Its address has very many. A source with only such subscribers queues apart, so that it delays nobody else's. */
  isOneOfMany(): boolean;
  changed(): void;
  refused(refusal: Refused): void;
}

interface Live {
  readonly source: Source;
  readonly subscribers: Set<SourceSubscriber>;
  firstRead?: Promise<void>;
  reading?: Reading<unknown>;
  timer?: NodeJS.Timeout;
}

type Lane = 'shared' | 'moves' | 'other';

function isBulk({ subscribers }: Live): boolean {
  for (const subscriber of subscribers) if (!subscriber.isOneOfMany()) return false;
  return true;
}

const batchKeyOf = ({ source, reading }: Live): string | undefined =>
  reading && reading.content.length <= MAX_BATCHED_LENGTH ? source.batch?.key : undefined;

async function readTogether(sources: readonly Source[]): Promise<Reading<unknown>[]> {
  const [first, second] = sources;
  if (first?.batch && second) return first.batch.read(sources.flatMap(({ batch }) => batch?.member ?? []));
  return first ? [await first.read()] : [];
}

/** Keeps a current reading of each source that has a subscriber, on at most three connections. */
export class LiveSources {
  private readonly logger = new Logger('Watches');
  private readonly byKey = new Map<string, Live>();
  private readonly byTag = new TagIndex<Live>();
  /** What was reported during each read in progress, whose own tags are not known until it ends. */
  private readonly beingRead = new Map<Live, (Changes | 'unknown')[]>();
  private readonly connections = new Queues<never>();
  private readonly stale = new PacedQueue<Live, Lane | `bulk ${Lane}`>((lives) => this.readAgain(lives), batchKeyOf);
  private readonly feeds: Feeds<Live>;
  private warnedAt = -Infinity;

  constructor(pool: Pool) {
    this.feeds = new Feeds(
      (feed) => {
        const next = feed.start(pool);
        return () => this.connections.run('later', next);
      },
      (changes, users) => (changes === 'unknown' ? this.markAll(users) : this.markTagged(changes)),
    );
  }

  /** Resolves once the source has a reading. A first read is not paced, since it counts as a request does. */
  subscribe(source: Source, subscriber: SourceSubscriber): Promise<void> {
    const live = this.byKey.get(source.key) ?? { source, subscribers: new Set() };
    live.subscribers.add(subscriber);
    if (live.firstRead) return live.firstRead;
    this.byKey.set(source.key, live);
    if (source.feed) this.feeds.add(source.feed, live);
    return (live.firstRead = this.read([live], isBulk(live) ? 'bulk first' : 'first').catch((error: unknown) => {
      this.remove(live);
      throw error;
    }));
  }

  unsubscribe({ key }: Source, subscriber: SourceSubscriber): void {
    const live = this.byKey.get(key);
    if (live?.subscribers.delete(subscriber) && live.subscribers.size === 0) this.remove(live);
  }

  /** Undefined once the source has been refused, or the node is stopping. */
  readingOf<Value>({ key }: Source<Value>): Reading<Value> | undefined {
    return this.byKey.get(key)?.reading as Reading<Value> | undefined;
  }

  markAll(lives: Iterable<Live> = this.byKey.values()): void {
    for (const live of lives) this.markUnknown(live);
  }

  markTagged(changes: Changes): void {
    for (const missed of this.beingRead.values()) missed.push(changes);
    for (const tag of new Set(changes.tags)) for (const live of this.byTag.with(tag)) this.mark(live, 'other');
    for (const tag of changes.moveTags) for (const live of this.byTag.with(tag)) this.mark(live, 'moves');
  }

  async close(): Promise<void> {
    for (const live of this.byKey.values()) this.remove(live);
    await Promise.all([this.stale.stop(), this.feeds.settled()]);
  }

  /** A source whose first read has yet to begin needs no second. */
  private markUnknown(live: Live): void {
    const missed = this.beingRead.get(live);
    if (missed) missed.push('unknown');
    else if (live.reading) this.mark(live, 'other');
  }

  private mark(live: Live, cause: 'moves' | 'other'): void {
    if (!this.isKept(live)) return;
    const lane = live.subscribers.size > MAX_TABS ? 'shared' : cause;
    this.stale.add(live, isBulk(live) ? `bulk ${lane}` : lane);
  }

  private markIn(live: Live, ms: number | undefined): void {
    clearTimeout(live.timer);
    if (ms !== undefined && this.isKept(live)) live.timer = setTimeout(() => this.mark(live, 'other'), ms);
  }

  private read(wanted: readonly Live[], connection: 'first' | 'bulk first' | 'later'): Promise<void> {
    return this.connections.run(connection, async () => {
      const lives = wanted.filter((live) => this.isKept(live));
      for (const live of lives) this.beingRead.set(live, []);
      try {
        const readings = await withDeadline(readTogether(lives.map(({ source }) => source)));
        for (const [index, live] of lives.entries()) this.keep(live, readings[index]);
      } finally {
        for (const live of lives) this.beingRead.delete(live);
      }
    });
  }

  private keep(live: Live, reading: Reading<unknown> | undefined): void {
    if (!reading || !this.isKept(live)) return;
    this.byTag.replace(live, live.reading?.tags ?? [], reading.tags);
    live.reading = reading;
    this.markIn(live, reading.staleInMs);
    const isOwn = (tag: string): boolean => this.byTag.has(tag, live);
    const concerns = (changes: Changes | 'unknown'): boolean =>
      changes === 'unknown' || changes.tags.some(isOwn) || changes.moveTags.some(isOwn);
    if (this.beingRead.get(live)?.some(concerns)) this.mark(live, 'other');
  }

  private async readAgain(lives: readonly Live[]): Promise<void> {
    const before = lives.map(({ reading }) => reading?.content);
    try {
      await this.read(lives, 'later');
      const changed = lives.filter(({ reading }, index) => reading?.content !== before[index]);
      await this.tell(changed, (subscriber) => subscriber.changed());
    } catch (error) {
      if (error instanceof Refused && error.code === 'not-found' && lives.some(({ source }) => source.mayVanish)) {
        for (const live of lives) this.remove(live);
        await this.tell(lives, (subscriber) => subscriber.refused(error));
      } else {
        this.warn(error);
        for (const live of lives) this.markIn(live, RETRY_MS);
      }
    }
  }

  private async tell(lives: readonly Live[], tell: (subscriber: SourceSubscriber) => void): Promise<void> {
    const slices = new TimeSlices();
    for (const subscriber of lives.flatMap(({ subscribers }) => [...subscribers])) {
      try {
        tell(subscriber);
      } catch (error) {
        this.warn(error);
      }
      await slices.yieldIfDue();
    }
  }

  private isKept(live: Live): boolean {
    return this.byKey.get(live.source.key) === live;
  }

  private remove(live: Live): void {
    if (!this.isKept(live)) return;
    this.byKey.delete(live.source.key);
    this.byTag.replace(live, live.reading?.tags ?? [], []);
    this.stale.delete(live);
    clearTimeout(live.timer);
    if (live.source.feed) this.feeds.delete(live.source.feed, live);
  }

  private warn(error: unknown): void {
    if (performance.now() - this.warnedAt < WARN_EVERY_MS) return;
    this.warnedAt = performance.now();
    // Only the message: a failed query's error also carries its parameters.
    this.logger.warn(
      `Updating a watch failed: ${error instanceof Error ? error.message || error.name : String(error)}`,
    );
  }
}
