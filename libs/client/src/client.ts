import { Bots } from './bots';
import { type CallOptions, type ClientOptions, Connection, type Send } from './connection';
import { Feed } from './feed';
import { Games } from './games';
import { Jobs } from './jobs';
import { Players } from './players';
import { Variants } from './variants';

/** One server, as one caller. It holds no socket, so there is nothing to close. */
export class OutflankClient {
  readonly players: Players;
  readonly games: Games;
  readonly bots: Bots;
  readonly jobs: Jobs;
  readonly variants: Variants;
  readonly feed: Feed;
  private readonly connection: Connection;

  constructor(options: ClientOptions) {
    this.connection = new Connection(options);
    this.players = new Players(this.connection);
    this.games = new Games(this.connection);
    this.bots = new Bots(this.connection);
    this.jobs = new Jobs(this.connection);
    this.variants = new Variants(this.connection);
    this.feed = new Feed(this.connection);
  }

  /** A copy with another token, signal or limit. */
  with(changes: Partial<Omit<ClientOptions, 'url'>>): OutflankClient {
    return new OutflankClient({ ...this.connection.options, ...changes });
  }

  /** Any route, typed by its path, with the same errors and retries: `call((http) => http.GET('/v1/keys'))`. */
  call<T>(send: Send<T>, options?: CallOptions<T>): Promise<T> {
    return this.connection.call(send, options);
  }
}
