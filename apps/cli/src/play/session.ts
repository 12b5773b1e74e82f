import type { OutflankClient } from '@outflank/client';
import type { Catalogue } from '@outflank/rules';
import { messageOf } from '../failure';
import type { ServerFlags } from '../server/with-server';
import { readRemote } from '../settings/settings';
import type { Preferences } from './preferences';
import type { Screen } from './screen';
import { Claims } from './stored/claims';
import { type Link, openLink } from './stored/link';
import { type Identity, Players } from './stored/players';
import { LastGame } from './tables/last-game';
import { LocalTable } from './tables/local-table';
import { StoredTable } from './tables/stored-table';
import type { Table } from './tables/table';
import { storyOf, viewOf } from './view';

export interface PlayFlags extends ServerFlags {
  readonly config?: string;
  readonly name?: string;
  readonly debug?: true;
}

export interface Surroundings {
  readonly flags: PlayFlags;
  readonly configDir: string;
  readonly preferences: Preferences;
  readonly screen: Screen;
  readonly catalogue: Catalogue;
  readonly interactive: boolean;
}

/** Takes the lines in place of the commands, until it answers false. */
export interface Mode {
  readonly prompt: () => string;
  readonly take: (line: string) => boolean;
}

/** What lasts from one command to the next. */
export class Session {
  readonly screen: Screen;
  readonly lastGame: LastGame;
  table: Table | undefined;
  mode: Mode | undefined;
  isOver = false;
  /** Of the command that is running. */
  interruption = new AbortController();
  private link: Link | undefined;
  /** Whether the game at the table is the one that `lastGame` holds. */
  private isResumed = false;

  constructor(readonly surroundings: Surroundings) {
    this.screen = surroundings.screen;
    this.lastGame = new LastGame(surroundings.configDir);
  }

  requireTable(): Table {
    if (!this.table) throw new Error('There is no game yet. Start one with `new #`, or use `join NAME`.');
    return this.table;
  }

  show(marked: readonly string[] = []): void {
    const { state, mine } = this.requireTable();
    this.screen.say(viewOf(state, { mine, marked, now: Date.now() }));
  }

  /** Reaches the server on first use, so that a game in memory never needs one. */
  async server(): Promise<{ client: OutflankClient; players: Players; isRemote: boolean }> {
    const { flags, catalogue, configDir } = this.surroundings;
    this.link ??= await openLink(flags, catalogue, (line) => flags.debug && this.screen.warn(line));
    const client = this.link.client.with({ signal: this.interruption.signal });
    const players = new Players(configDir, this.link.key, client, { name: flags.name, token: readRemote(flags).token });
    return { client, players, isRemote: this.link.isRemote };
  }

  /** Goes to a stored game, as one of its players or to watch. */
  async sitAt(id: string, player: Identity | undefined): Promise<void> {
    const { client } = await this.server();
    const claims = new Claims(this.surroundings.configDir, id);
    const table: StoredTable = await StoredTable.open({
      id,
      playerId: player?.id ?? null,
      client: () => client.with({ token: player?.token, signal: this.interruption.signal }),
      release: () => seats.forEach((seat) => claims.release(seat, table.state.status === 'ended')),
    });
    const seats = table.mine;
    this.sit(table);
    for (const seat of seats) claims.take(seat);
  }

  sit(table: Table, { isResumed = false } = {}): void {
    this.stand();
    [this.table, this.isResumed] = [table, isResumed];
    this.show();
    table.watch({
      changed: (events, state) => {
        this.screen.say([...storyOf(events, state), ...viewOf(state, { mine: table.mine, now: Date.now() })]);
      },
      warn: (message) => this.screen.warn(message),
    });
  }

  /** Leaves the table, and keeps what is needed to come back. */
  stand(): void {
    const { table } = this;
    this.table = undefined;
    try {
      table?.close();
      if (!(table instanceof LocalTable)) return;
      const { status, ply } = table.state;
      if (status === 'ended' && this.isResumed) this.lastGame.forget();
      if (status === 'ended' || ply === 0) return;
      this.lastGame.keep(table.kept);
      if (this.surroundings.interactive) this.screen.info('`resume` goes on with the game that you have left.');
    } catch (error) {
      this.screen.warn(messageOf(error));
    }
  }

  async close(): Promise<void> {
    this.stand();
    await this.link?.close();
  }
}
