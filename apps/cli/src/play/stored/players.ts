import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type OutflankClient, OutflankError } from '@outflank/client';
import { v7 as uuid } from 'uuid';
import { z } from 'zod';
import { prepareTokenFolder } from '../../server/sessions';
import { readPrivate, writePrivate } from '../private-file';

const schema = z.object({ server: z.string(), id: z.string(), name: z.string(), token: z.string().regex(/^[!-~]+$/) });

export type PlayerIdentity = Omit<z.infer<typeof schema>, 'server'>;

export interface IdentityOptions {
  /** From `--name`. */
  readonly name: string | undefined;
  /** From `--username`. */
  readonly username: string | undefined;
  /** That login's, or else from `--token` or OUTFLANK_TOKEN. */
  readonly token: string | undefined;
  readonly warn: (line: string) => void;
}

/**
 * The players that this user is on one server. There can be several, since two terminals in one game are two players.
 * Each has a file of its own, so terminals that register at the same moment cannot overwrite each other.
 */
export class Players {
  private readonly folder: string;

  constructor(
    configDir: string,
    private readonly server: string,
    private readonly client: OutflankClient,
    private readonly options: IdentityOptions,
  ) {
    this.folder = join(configDir, 'players');
  }

  /** The players that this terminal may act as, oldest first. */
  async known(): Promise<PlayerIdentity[]> {
    const { token, name, username } = this.options;
    if (token === undefined) return this.saved().filter((player) => name === undefined || player.name === name);
    try {
      const me = await this.client.with({ token }).players.me();
      return [{ id: me.id, name: me.name ?? '', token }];
    } catch (error) {
      if (username !== undefined) throw error;
      if (!(error instanceof OutflankError) || !['unauthenticated', 'forbidden'].includes(error.code)) throw error;
      const cause = error.status === 401 ? ', or its session has ended' : '';
      const advice = 'Leave out --token and OUTFLANK_TOKEN, and a player is registered for you.';
      throw new Error(`The token is not that of a player on this server${cause}. ${advice}`, { cause: error });
    }
  }

  /** A client for each player that this terminal may act as, since each sees other unlisted games. At least one. */
  async clients(): Promise<OutflankClient[]> {
    const { token } = this.options;
    if (token !== undefined) return [this.client.with({ token })];
    const clients = [];
    for (const player of await this.known())
      if (await this.exists(player)) clients.push(this.client.with({ token: player.token }));
    return clients.length > 0 ? clients : [this.client];
  }

  /** A player who is not in `seated`. One is registered if needed. */
  async choose(seated: readonly (string | null | undefined)[] = []): Promise<PlayerIdentity> {
    let lost: PlayerIdentity | undefined;
    for (const player of await this.known()) {
      if (this.options.token !== undefined) return player;
      if (seated.includes(player.id)) continue;
      if (await this.exists(player)) return player;
      lost = player;
    }
    // Time-ordered file names keep the players in order.
    const path = join(this.folder, `${uuid()}.json`);
    prepareTokenFolder(this.folder);
    const number = seated.filter(Boolean).length + 1;
    const name = this.options.name ?? `Player ${number}`;
    const { id, token } = await this.client.players.register(name);
    writePrivate(path, { server: this.server, id, name, token });
    if (lost) this.options.warn(`The server no longer knows your token for ${lost.name}, so you are a new player.`);
    return { id, name, token };
  }

  private saved(): PlayerIdentity[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder).filter((name) => name.endsWith('.json')) : [];
    return files
      .sort()
      .flatMap((name) => readPrivate(join(this.folder, name), schema) ?? [])
      .filter(({ server }) => server === this.server);
  }

  /** The session may have been ended, the player erased, or the database replaced. */
  private async exists({ token }: PlayerIdentity): Promise<boolean> {
    try {
      await this.client.with({ token }).players.me();
      return true;
    } catch (error) {
      if (error instanceof OutflankError && error.status === 401) return false;
      throw error;
    }
  }
}
