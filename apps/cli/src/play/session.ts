import { isDeepStrictEqual } from 'node:util';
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
import { type LocalGame, LocalTable } from './tables/local-table';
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
  table: Table | undefined;
  mode: Mode | undefined;
  isOver = false;
  /** Of the command that is running. */
  interruption = new AbortController();
  private readonly lastGame: LastGame;
  private link: Link | undefined;
  /** The game at the table as it was read from `lastGame`, if it came from there. */
  private resumed: LocalGame | undefined;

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
      catalogue: this.surroundings.catalogue,
      playerId: player?.id ?? null,
      client: () => client.with({ token: player?.token, signal: this.interruption.signal }),
      release: () => seats.forEach((seat) => claims.release(seat, table.state.status === 'ended')),
    });
    const seats = table.mine;
    this.sit(table);
    for (const seat of seats) claims.take(seat);
  }

  /** False if no game in memory is left to go back to. */
  resume(): boolean {
    const game = this.lastGame.read();
    if (!game) return false;
    if (!this.table || !isDeepStrictEqual(game, this.resumed)) {
      this.sit(new LocalTable(this.surroundings.catalogue, game), game);
      return true;
    }
    // This game is at the table already, with moves that the file lacks.
    if (this.table.state.status === 'ended') return false;
    this.show();
    return true;
  }

  sit(table: Table, resumed?: LocalGame): void {
    this.stand();
    [this.table, this.resumed] = [table, resumed];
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
      if (status === 'ended' && this.resumed) this.lastGame.forget(this.resumed);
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
