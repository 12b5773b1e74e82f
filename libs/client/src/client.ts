import { Accounts } from './accounts';
import { Analytics } from './analytics';
import { Bots } from './bots';
import { type CallOptions, type ClientOptions, Connection, type Send } from './connection';
import { Exports } from './exports';
import { Feed } from './feed';
import { Files } from './files';
import { Games } from './games';
import { Jobs } from './jobs';
import { Keys } from './keys';
import { Players } from './players';
import { Seeks } from './seeks';
import { Ratings } from './ratings';
import { Tournaments } from './tournaments';
import { Trials } from './trials';
import { Variants } from './variants';

/** One server, as one caller. Its socket closes by itself, so there is nothing to close. */
export class OutflankClient {
  readonly players: Players;
  readonly accounts: Accounts;
  readonly keys: Keys;
  readonly games: Games;
  readonly seeks: Seeks;
  readonly ratings: Ratings;
  readonly files: Files;
  readonly tournaments: Tournaments;
  readonly bots: Bots;
  readonly jobs: Jobs;
  readonly variants: Variants;
  readonly trials: Trials;
  readonly feed: Feed;
  readonly analytics: Analytics;
  readonly exports: Exports;
  private readonly connection: Connection;

  constructor(options: ClientOptions) {
    this.connection = new Connection(options);
    this.players = new Players(this.connection);
    this.accounts = new Accounts(this.connection);
    this.keys = new Keys(this.connection);
    this.games = new Games(this.connection);
    this.seeks = new Seeks(this.connection);
    this.ratings = new Ratings(this.connection);
    this.files = new Files(this.connection);
    this.tournaments = new Tournaments(this.connection);
    this.bots = new Bots(this.connection);
    this.jobs = new Jobs(this.connection);
    this.variants = new Variants(this.connection);
    this.trials = new Trials(this.connection);
    this.feed = new Feed(this.connection);
    this.analytics = new Analytics(this.connection);
    this.exports = new Exports(this.connection);
  }

  /** A copy with another token, signal or limit. What `changes` leaves out stays as it is, within `retry` too. */
  with(changes: Partial<Omit<ClientOptions, 'url'>>): OutflankClient {
    const { options } = this.connection;
    const copy = new OutflankClient({ ...options, ...changes, retry: { ...options.retry, ...changes.retry } });
    if (copy.connection.url === this.connection.url) copy.connection.sockets = this.connection.sockets;
    return copy;
  }

  /** Any route, typed by its path, with the same errors and retries: `call((http) => http.GET('/health/ready'))`. */
  call<T>(send: Send<T>, options?: CallOptions<T>): Promise<T> {
    return this.connection.call(send, options);
  }
}
