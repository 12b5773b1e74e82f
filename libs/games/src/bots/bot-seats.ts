import { Inject, Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { allowanceMs } from '@outflank/bots';
import { commandFor, Refused, type Game, type GameEvent, type Occupant } from '@outflank/rules';
import { Backoff } from '../scheduling/backoff';
import { DatabaseTime } from '../clocks/database-time';
import type { CommandResult } from '../commands/command-result';
import { Pass } from '../commands/pass';
import { Play } from '../commands/play';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { newSeed } from '../seed';
import { BOT_THREADS, type BotThreads } from './bot-threads';

export const botOnTurn = ({ turn, players }: Game): Occupant['bot'] =>
  turn === null ? null : (players[turn]?.bot ?? null);

/** During the bot's search, another command was stored or its clock timed out. */
const isOutdated = (error: unknown): boolean =>
  error instanceof Refused && (error.code === 'version-conflict' || error.code === 'game-over');

/** Plays bots' moves with the same commands that people send. Each names its version, so none is made twice. */
@Injectable()
export class BotSeats {
  readonly backoff = new Backoff("A bot's move");
  /** The latest known version of each game that is being played here. */
  private readonly versions = new Map<string, number>();
  private readonly runs = new Set<Promise<void>>();
  private stopped = false;

  constructor(
    private readonly commands: CommandBus,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly time: DatabaseTime,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
  ) {}

  get activeGames(): string[] {
    return [...this.versions.keys()];
  }

  /** Plays in the background for as long as a bot is on turn. */
  playTurns(gameId: string, version = 0): void {
    if (this.stopped) return;
    const known = this.versions.get(gameId);
    this.versions.set(gameId, Math.max(version, known ?? 0));
    if (known !== undefined) return;
    const run = this.run(gameId).finally(() => this.runs.delete(run));
    this.runs.add(run);
  }

  /** A search in progress ends only when the threads are closed. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.runs);
  }

  private async run(gameId: string): Promise<void> {
    try {
      const latest = (): number => this.versions.get(gameId) ?? 0;
      // A person's reply can be stored before the bot's own command has returned.
      let known, reached;
      do {
        known = latest();
        reached = await this.playWhileBotOnTurn(gameId);
      } while (latest() > Math.max(known, reached));
    } catch (error) {
      if (!this.stopped) this.backoff.recordFailure(gameId, error);
    } finally {
      this.versions.delete(gameId);
    }
  }

  /** Gives the version at which no bot was on turn. */
  private async playWhileBotOnTurn(gameId: string): Promise<number> {
    let events: readonly GameEvent[] = await this.games.history(gameId);
    let game = this.rulesLoader.replay(null, events);
    for (let bot = botOnTurn(game); bot && !this.stopped; bot = botOnTurn(game)) {
      try {
        const answer = await this.move(gameId, game, events, bot.id);
        events = [...events, ...answer.events];
        game = this.rulesLoader.replay(game, answer.events);
        this.backoff.reset(gameId);
      } catch (error) {
        if (!isOutdated(error)) throw error;
        events = await this.games.history(gameId);
        if (events.length === game.version) throw error;
        game = this.rulesLoader.replay(null, events);
      }
    }
    return game.version;
  }

  private async move(gameId: string, game: Game, events: readonly GameEvent[], bot: string): Promise<CommandResult> {
    const rules = await this.rulesLoader.rulesOf(game.setup);
    const { move } = await this.threads.move(
      // Only the fields that a bot reads, since copying them to its thread blocks this one.
      { rules: rules.resolved, events: events.map(({ type, data }) => ({ type, data })), bot, seed: newSeed() },
      {
        hasHuman: game.seats.some((seat) => game.players[seat]?.bot === null),
        allowanceMs: allowanceMs({ game, rules }, await this.time.nowFor(rules)),
      },
    );
    const context = { gameId, actor: null };
    return this.commands.execute(
      commandFor(move).type === 'Pass' ? new Pass(context, game.version) : new Play(context, move, game.version),
    );
  }
}
