import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { BackgroundLoop } from '@outflank/event-store';
import { deadlineOf, type Game } from '@outflank/rules';
import { BotSeats, botOnTurn } from '../bots/bot-seats';
import { BOT_THREADS, type BotThreads } from '../bots/bot-threads';
import { Flags } from '../clocks/flags';
import { Games } from '../games';
import { Agenda, LOOK_EVERY_MS } from './agenda';

/** A node takes games from the agenda freely up to this many, which leaves some to the others. */
const FULL_LOAD = 200;
/** Beyond that it takes a few at each look, or a person would wait until games between bots had ended. */
const LEAST_ROOM = 10;

/**
 * Sets bots thinking and clocks ticking. This node's own appends do so at once, for speed. The agenda makes it
 * certain: it holds whatever a crash, a failure or another node has left undone.
 */
@Injectable()
export class Steward implements OnApplicationBootstrap, OnModuleDestroy {
  private loop: BackgroundLoop | null = null;
  private tidied = false;

  constructor(
    private readonly games: Games,
    private readonly agenda: Agenda,
    private readonly bots: BotSeats,
    private readonly flags: Flags,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
  ) {}

  onApplicationBootstrap(): void {
    this.games.onAppend((gameId, game) => this.react(gameId, game));
    this.loop = new BackgroundLoop('Tending bots and clocks', { gapMs: LOOK_EVERY_MS, idleMs: 0 }, () => this.look());
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.loop?.stop(), this.flags.stop(), this.bots.stop(), this.threads.close()]);
  }

  private react(gameId: string, game: Game): void {
    if (game.clock) this.flags.watch(gameId, deadlineOf(game));
    if (botOnTurn(game)) this.bots.attend(gameId, game.version);
    else if (game.status !== 'ended' && Object.values(game.players).some((each) => each?.bot)) this.threads.warmUp();
  }

  private async look(): Promise<'again'> {
    if (!this.tidied) await this.agenda.tidy();
    this.tidied = true;
    const { thinking } = this.bots;
    const { turns, deadlines } = await this.agenda.look({
      thinking,
      room: Math.max(LEAST_ROOM, FULL_LOAD - thinking.length),
      skipBots: this.bots.setbacks.resting,
      skipClocks: this.flags.setbacks.resting,
    });
    for (const { gameId, deadline } of deadlines) this.flags.watch(gameId, deadline);
    for (const gameId of turns) this.bots.attend(gameId);
    return 'again';
  }
}
