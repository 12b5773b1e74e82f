import { Module, type DynamicModule } from '@nestjs/common';
import { PendingWork } from './scheduling/pending-work';
import { Scheduler } from './scheduling/scheduler';
import { BotGameLimit } from './bots/bot-game-limit';
import { BotMoves } from './bots/bot-moves';
import { BotSeats } from './bots/bot-seats';
import { BOT_THREADS, type BotThreads } from './bots/bot-threads';
import { DatabaseTime } from './clocks/database-time';
import { Timeouts } from './clocks/timeouts';
import { DuplicateCommands } from './commands/command-result';
import { CreateGameHandler } from './commands/create-game';
import { ErasePlayerHandler } from './commands/erase-player';
import { ForkHandler } from './commands/fork';
import { JoinHandler } from './commands/join';
import { LeaveHandler } from './commands/leave';
import { NewGames } from './commands/new-games';
import { PassHandler } from './commands/pass';
import { PlayHandler } from './commands/play';
import { CommandRunner } from './commands/command-runner';
import { ResignHandler } from './commands/resign';
import { SeatBotHandler } from './commands/seat-bot';
import { VoidGameHandler } from './commands/void-game';
import { GameStates } from './game-states';
import { Games } from './games';
import { Lobby } from './lobby/lobby';
import { FollowGameHandler } from './queries/follow-game';
import { GetGameHandler } from './queries/get-game';
import { GetGameEventsHandler } from './queries/get-game-events';
import { GetGameRulesHandler } from './queries/get-game-rules';
import { GetHintHandler } from './queries/get-hint';
import { GetReviewHandler } from './queries/get-review';
import { ListBotsHandler } from './queries/list-bots';
import { ListGamesHandler } from './queries/list-games';
import { PreviewHandler } from './queries/preview';
import { RulesLoader } from './rules-loader';
import { PREVIEW_BUDGET_MS, PreviewRunner } from './preview-runner';

const services = [
  RulesLoader,
  Games,
  GameStates,
  DuplicateCommands,
  CommandRunner,
  NewGames,
  BotGameLimit,
  BotMoves,
  PreviewRunner,
  DatabaseTime,
  Lobby,
];
const backgroundWork = [PendingWork, BotSeats, Timeouts, Scheduler];
const commands = [
  CreateGameHandler,
  ForkHandler,
  JoinHandler,
  SeatBotHandler,
  PlayHandler,
  PassHandler,
  ResignHandler,
  LeaveHandler,
  VoidGameHandler,
  ErasePlayerHandler,
];
const queries = [
  GetGameHandler,
  GetGameEventsHandler,
  GetGameRulesHandler,
  FollowGameHandler,
  ListGamesHandler,
  PreviewHandler,
  ListBotsHandler,
  GetHintHandler,
  GetReviewHandler,
];

@Module({})
export class GamesModule {
  static for(threads: BotThreads, previewBudgetMs = 2000): DynamicModule {
    return {
      module: GamesModule,
      global: true,
      providers: [
        { provide: BOT_THREADS, useValue: threads },
        { provide: PREVIEW_BUDGET_MS, useValue: previewBudgetMs },
        ...services,
        ...backgroundWork,
        ...commands,
        ...queries,
      ],
      exports: [Games, RulesLoader],
    };
  }
}
