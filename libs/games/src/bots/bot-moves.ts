import { Inject, Injectable, Logger } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import {
  Catalogue,
  commandFor,
  PASS,
  Refused,
  viewGame,
  type Game,
  type GameEvent,
  type Playable,
} from '@outflank/rules';
import type { CommandResult } from '../commands/command-result';
import { Pass } from '../commands/pass';
import { Play } from '../commands/play';
import { ServerCommands } from '../commands/server-commands';
import { Games } from '../games';
import { pluginsOf } from '../plugins/plugin-names';
import { RulesLoader } from '../rules-loader';
import { newSeed } from '../seed';
import { BOT_THREADS, type BotThreads } from './bot-threads';
import { priorityOf, serialized } from './thread-request';

export interface BotTurn {
  readonly gameId: string;
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly bot: string;
}

/** Refusals that any other move would get too. */
const NOT_ABOUT_THE_MOVE = ['version-conflict', 'game-over', 'unavailable', 'rules-unavailable', 'unknown-bot'];

const isFaultOfRules = (error: unknown): error is Refused =>
  error instanceof Refused && !NOT_ABOUT_THE_MOVE.includes(error.code);

const hangs = (move: string): Refused =>
  new Refused({ code: 'contract-violated', detail: `The move ${move} hangs, or ends its thread.` });

/** Makes a bot's move with the same commands that people send. Each names its version, so none is made twice. */
@Injectable()
export class BotMoves {
  private readonly logger = new Logger('Games');

  constructor(
    private readonly catalogue: Catalogue,

    private readonly commands: CommandBus,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly serverCommands: ServerCommands,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
  ) {}

  /** If a module fails the search or the chosen move, it makes the first legal move that works, or ends the game. */
  async play(turn: BotTurn): Promise<CommandResult> {
    const { gameId, game, events, bot } = turn;
    const rules = await this.rulesLoader.rulesOf(game.setup);
    const history = serialized(rules, events);
    const priority = priorityOf({ game, rules });
    let fault: Refused;
    try {
      const { move } = await this.threads.move({ ...history, bot, seed: newSeed() }, priority);
      // A bot may choose a move that it has not tried.
      if (pluginsOf(this.catalogue, game.setup).length > 0 && !(await this.threads.isSafe(history, move, priority)))
        throw hangs(move);
      return await this.send(turn, move);
    } catch (error) {
      if (!isFaultOfRules(error)) throw error;
      fault = error;
    }

    this.logger.warn(`The rules failed the bot ${bot} in game ${gameId}, so it tries any legal move: ${fault.detail}`);
    for (const move of movesToTry({ game, rules })) {
      if (!(await this.threads.isSafe(history, move, priority))) continue;
      try {
        return await this.send(turn, move);
      } catch (error) {
        if (!isFaultOfRules(error)) throw error;
      }
    }
    const current = await this.games.current(gameId);
    if (current.state.unchangedSince <= game.version) await this.serverCommands.abortFor(fault.detail, current);
    throw fault;
  }

  private send({ gameId, game }: BotTurn, move: string): Promise<CommandResult> {
    const context = { gameId, actor: null };
    return this.commands.execute(
      commandFor(move).type === 'Pass' ? new Pass(context, game.version) : new Play(context, move, game.version),
    );
  }
}

function movesToTry({ game, rules }: Playable): readonly string[] {
  const { legalMoves, canPass } = viewGame(game, rules.gameType, rules);
  // A pass comes first, since it ends a turn whose steps could go on for ever.
  return [...(canPass ? [PASS] : []), ...(legalMoves ?? [])];
}
