import { isDeepStrictEqual } from 'node:util';
import type { OutflankClient } from '@outflank/client';
import { quote, type Catalogue } from '@outflank/rules';
import { messageOf } from '../failure';
import type { ServerFlags } from '../server/with-server';
import { readRemote } from '../settings/settings';
import type { Preferences } from './preferences';
import type { Line, Screen } from './screen';
import { SeatClaims } from './stored/claims';
import { type ServerConnection, openConnection } from './stored/connection';
import { playerWithLogin } from './stored/login';
import { type PlayerIdentity, Players } from './stored/players';
import { LastGame } from './games/last-game';
import { type GameSnapshot, MemoryGame } from './games/memory-game';
import { ServerGame } from './games/server-game';
import type { OpenGame, PlayState } from './games/open-game';
import { describeEvents, renderGame } from './view';

export interface PlayFlags extends ServerFlags {
  readonly config?: string;
  readonly name?: string;
  readonly username?: string;
  readonly debug?: true;
}

export interface SessionContext {
  readonly flags: PlayFlags;
  readonly configDir: string;
  readonly preferences: Preferences;
  readonly screen: Screen;
  readonly catalogue: Catalogue;
  readonly interactive: boolean;
}

/** Handles input lines in place of the commands, until `handle` returns false. */
export interface InputMode {
  readonly prompt: () => string;
  readonly handle: (line: string) => boolean;
}

const render = ({ mySeats, events }: OpenGame, state: PlayState, marked: readonly string[] = []): Line[] =>
  renderGame(state, { mySeats, marked, events, now: Date.now() });

/** The state that lasts from one command to the next. */
export class Session {
  readonly screen: Screen;
  current: OpenGame | undefined;
  mode: InputMode | undefined;
  isFinished = false;
  /** Aborts the command that is running. */
  interruption = new AbortController();
  private readonly lastGame: LastGame;
  private connection: ServerConnection | undefined;
  private loginToken: string | undefined;
  /** The open game as it was read from `lastGame`, if it came from there. */
  private resumed: GameSnapshot | undefined;

  constructor(readonly context: SessionContext) {
    this.screen = context.screen;
    this.lastGame = new LastGame(context.configDir);
  }

  requireGame(): OpenGame {
    if (!this.current) throw new Error('There is no game yet. Start one with `new #`, or use `join NAME`.');
    return this.current;
  }

  show(marked: readonly string[] = []): void {
    const game = this.requireGame();
    this.screen.print(render(game, game.state, marked));
  }

  /** Reaches the server on first use, so that a game in memory never needs one. */
  private async connect(): Promise<ServerConnection> {
    const { flags, catalogue } = this.context;
    this.connection ??= await openConnection(flags, catalogue, (line, context) => {
      // A plugin's change is reported only once, by the first process that loads it.
      if (flags.debug || context === 'Plugins') this.screen.warn(line);
    });
    return this.connection;
  }

  /** Must come before the prompt takes over the input, since it may ask for a password. */
  async signIn(username: string, signal: AbortSignal): Promise<void> {
    const player = await playerWithLogin(await this.connect(), this.context.configDir, username, signal);
    this.loginToken = player.token;
    this.screen.info(`Signed in as ${player.name ?? username}.`);
  }

  async server(): Promise<{ client: OutflankClient; players: Players; isRemote: boolean }> {
    const { flags, configDir } = this.context;
    const connection = await this.connect();
    const client = connection.client.with({ signal: this.interruption.signal });
    const players = new Players(configDir, connection.key, client, {
      name: flags.name,
      username: flags.username,
      token: this.loginToken ?? readRemote(flags).token,
      warn: (line) => this.screen.warn(line),
    });
    return { client, players, isRemote: connection.isRemote };
  }

  /** Opens a stored game, as one of its players or to watch. */
  async openStored(id: string, player: PlayerIdentity | undefined): Promise<void> {
    const { client } = await this.server();
    const claims = new SeatClaims(this.context.configDir, id);
    const game: ServerGame = await ServerGame.open({
      id,
      catalogue: this.context.catalogue,
      playerId: player?.id ?? null,
      interactive: this.context.interactive,
      client: () => client.with({ token: player?.token, signal: this.interruption.signal }),
      release: () => seats.forEach((seat) => claims.release(seat, game.state.status === 'ended')),
    });
    const seats = game.mySeats;
    this.open(game);
    for (const seat of seats) claims.take(seat);
  }

  /** False if no game in memory is left to go back to. */
  resume(): boolean {
    const game = this.lastGame.read();
    if (!game) return false;
    if (!this.context.catalogue.gameType(game.rules.gameType))
      throw new Error(`That game of ${quote(game.rules.gameType)} needs a plugin that is not in OUTFLANK_PLUGINS.`);
    if (!this.current || !isDeepStrictEqual(game, this.resumed)) {
      this.open(new MemoryGame(this.context.catalogue, game), game);
      return true;
    }
    // This game is already open, with moves that the file lacks.
    if (this.current.state.status === 'ended') return false;
    this.show();
    return true;
  }

  open(current: OpenGame, resumed?: GameSnapshot): void {
    this.closeGame();
    [this.current, this.resumed] = [current, resumed];
    for (const summary of current.dataRules.summaries) this.screen.info(summary);
    if (current.state.board) this.screen.info('`rules` says how to play, and `target` shows the legal moves.');
    this.show();
    current.watch({
      changed: (events, state) => {
        const before = current.events.at(-events.length - 1)?.state;
        this.screen.print([...describeEvents(events, state, before), ...render(current, state)]);
      },
      warn: (message) => this.screen.warn(message),
    });
  }

  /** Closes the open game, and saves what `resume` needs. */
  closeGame(): void {
    const { current } = this;
    this.current = undefined;
    try {
      current?.close();
      if (!(current instanceof MemoryGame)) return;
      const { status, ply } = current.state;
      if (status === 'ended' && this.resumed) this.lastGame.remove(this.resumed);
      if (status === 'ended' || ply === 0) return;
      this.lastGame.save(current.snapshot);
      if (this.context.interactive) this.screen.info('`resume` goes on with the game that you have left.');
    } catch (error) {
      this.screen.warn(messageOf(error));
    }
  }

  async close(): Promise<void> {
    this.closeGame();
    await this.connection?.close();
  }
}
