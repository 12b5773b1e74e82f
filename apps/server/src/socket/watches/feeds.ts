import { BackgroundLoop } from '@outflank/event-store';
import type { Changes, Feed } from './topic';

const TIMING = { gapMs: 150, idleMs: 0 };

/** Polls each feed for as long as it has a user. */
export class Feeds<User> {
  private readonly running = new Map<Feed, { readonly users: Set<User>; readonly loop: BackgroundLoop }>();
  private readonly stopping = new Set<Promise<void>>();

  constructor(
    private readonly start: (feed: Feed) => () => Promise<Changes | 'unknown'>,
    private readonly onChanges: (changes: Changes | 'unknown', users: ReadonlySet<User>) => void,
  ) {}

  add(feed: Feed, user: User): void {
    const known = this.running.get(feed);
    if (known) return void known.users.add(user);
    const users = new Set([user]);
    const next = this.start(feed);
    const loop = new BackgroundLoop(feed.title, TIMING, async () => {
      this.onChanges(await next(), users);
      return 'again';
    });
    this.running.set(feed, { users, loop });
  }

  delete(feed: Feed, user: User): void {
    const known = this.running.get(feed);
    if (!known?.users.delete(user) || known.users.size > 0) return;
    this.running.delete(feed);
    const stopped = known.loop.stop().then(() => void this.stopping.delete(stopped));
    this.stopping.add(stopped);
  }

  /** Resolves once the feeds that have no user have ended their last poll. */
  async settled(): Promise<void> {
    await Promise.all(this.stopping);
  }
}
