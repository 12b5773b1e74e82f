import { Injectable } from '@nestjs/common';
import { Refused, type GameEvent } from '@outflank/rules';
import { Backoff } from '../scheduling/backoff';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { BotMoves } from './bot-moves';
import { botOnTurn } from './bot-on-turn';

/** Keeps each game going while a bot is on turn. */
@Injectable()
export class BotSeats {
  readonly backoff = new Backoff("A bot's move");
  /** The latest known version of each game that is being played here. */
  private readonly versions = new Map<string, number>();
  private readonly runs = new Set<Promise<void>>();
  private stopped = false;

  constructor(
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly moves: BotMoves,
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
        const answer = await this.moves.play({ gameId, game, events, bot: bot.id });
        this.backoff.reset(gameId);
        // An event that changes neither position nor turn may have been stored before the move, with no conflict.
        const followsOn = answer.events[0]?.version === game.version + 1;
        events = followsOn ? [...events, ...answer.events] : await this.games.history(gameId);
        game = this.rulesLoader.replay(followsOn ? game : null, followsOn ? answer.events : events);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        // A refusal is no failure if the game has gone on, or ended, in the meantime.
        events = await this.games.history(gameId);
        if (events.length === game.version) throw error;
        game = this.rulesLoader.replay(null, events);
      }
    }
    return game.version;
  }
}
