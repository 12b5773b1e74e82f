import type { Connection } from './connection';
import type { LiveOptions } from './live';
import type { GameState, Schemas } from './types';
import { sleep } from './waiting';
import { watch } from './watch';

export type SeekStatus = Schemas['SeekDto'] & { state: GameState | null };

const RENEW_EVERY_MS = 1000;

/** Quick pairing. */
export class Seeks {
  constructor(private readonly connection: Connection) {}

  create(body: Schemas['SeekRequestDto'] = {}): Promise<SeekStatus> {
    return this.connection.call((http) => http.POST('/v1/seeks', { body }), {
      expect: 'status',
    }) as Promise<SeekStatus>;
  }

  renew(): Promise<SeekStatus> {
    return this.connection.call((http) => http.PUT('/v1/seeks/me'), { expect: 'status' }) as Promise<SeekStatus>;
  }

  /** Renews your seek until it is paired, and gives the game. Null if it is cancelled. */
  async wait(): Promise<GameState | null> {
    for (;;) {
      const { status, state } = await this.renew();
      if (status !== 'waiting') return state;
      await sleep(RENEW_EVERY_MS, this.connection.signal);
    }
  }

  /** If the seek was paired first, the answer has the game. A browser sends it even as its page closes. */
  cancel(): Promise<SeekStatus> {
    return this.connection.call((http) => http.DELETE('/v1/seeks/me', { keepalive: true }), {
      expect: 'status',
    }) as Promise<SeekStatus>;
  }

  /** Where other players wait. */
  pools(): Promise<Schemas['PoolListDto']> {
    return this.connection.call((http) => http.GET('/v1/seeks'), { expect: 'pools' });
  }

  /** The pools, now and whenever they change. */
  watchPools(options?: LiveOptions): AsyncGenerator<Schemas['PoolListDto']> {
    return watch(this.connection, 'pools', {}, (connection) => new Seeks(connection).pools(), options);
  }
}
