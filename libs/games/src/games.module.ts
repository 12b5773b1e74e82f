import { Module, type DynamicModule } from '@nestjs/common';
import { PendingWork } from './scheduling/pending-work';
import { Scheduler } from './scheduling/scheduler';
import { BotGameLimit } from './bots/bot-game-limit';
import { BotMoves } from './bots/bot-moves';
import { Upkeep } from './scheduling/upkeep';
import { BotSeats } from './bots/bot-seats';
import { BOT_THREADS, type BotThreads } from './bots/bot-threads';
import { ClockCorrections } from './clocks/clock-corrections';
import { DatabaseTime } from './clocks/database-time';
import { IdleTime } from './clocks/idle-time';
import { TimeOwed } from './clocks/time-owed';
import { Timeouts } from './clocks/timeouts';
import { AdminCommandHandler } from './commands/admin-command';
import { ArrangedGames } from './commands/arranged-games';
import { DuplicateCommands } from './commands/command-result';
import { CreateGameHandler } from './commands/create-game';
import { ClaimHandler } from './commands/claim';
import { DeclineDrawHandler } from './commands/decline-draw';
import { ForkHandler } from './commands/fork';
import { JoinHandler } from './commands/join';
import { LeaveHandler } from './commands/leave';
import { NewGames } from './commands/new-games';
import { OfferDrawHandler } from './commands/offer-draw';
import { PassHandler } from './commands/pass';
import { PlayHandler } from './commands/play';
import { CommandRunner } from './commands/command-runner';
import { RematchHandler } from './commands/rematch';
import { ResignHandler } from './commands/resign';
import { SeatBotHandler } from './commands/seat-bot';
import { ServerCommands } from './commands/server-commands';
import { ErasePlayerHandler } from './erasure/erase-player';
import { ErasedPlayersGames } from './erasure/erased-players-games';
import { ErasureSteps } from './erasure/erasure-steps';
import { GamePoints } from './game-points';
import { GameStates } from './game-states';
import { Games } from './games';
import { Expiry } from './lobby/expiry';
import { Lobby } from './lobby/lobby';
import { CheckOptionsHandler } from './queries/check-options';
import { StreamEncoder } from './stream-encoder';
import { FollowGameHandler } from './queries/follow-game';
import { GetBoardHandler } from './queries/get-board';
import { GetGameHandler } from './queries/get-game';
import { GetGameEventsHandler } from './queries/get-game-events';
import { GetGameRulesHandler } from './queries/get-game-rules';
import { GetHintHandler } from './queries/get-hint';
import { GetPliesHandler } from './queries/get-plies';
import { GetRematchHandler } from './queries/get-rematch';
import { GetReviewHandler } from './queries/get-review';
import { GetVariantGuideHandler } from './queries/get-variant-guide';
import { ListBotsHandler } from './queries/list-bots';
import { ListGamesHandler } from './queries/list-games';
import { PreviewHandler } from './queries/preview';
import { PairedGames } from './quick-pairing/paired-games';
import { QuickPairing } from './quick-pairing/quick-pairing';
import { Seeks } from './quick-pairing/seeks';
import { Rematches } from './rematches/rematches';
import { RulesLoader } from './rules-loader';
import { PREVIEW_BUDGET_MS, PreviewRunner } from './preview-runner';
import { DEFAULT_GAME_SETTINGS, GAME_SETTINGS, type GameSettings } from './settings';
import { EngineGuard } from './stakes/engine-guard';
import { RatedSeats } from './stakes/rated-seats';
import { Uptime } from './uptime/uptime';

const services = [
  RulesLoader,
  Games,
  GamePoints,
  GameStates,
  DuplicateCommands,
  CommandRunner,
  NewGames,
  ArrangedGames,
  Rematches,
  RatedSeats,
  EngineGuard,
  Seeks,
  PairedGames,
  QuickPairing,
  BotGameLimit,
  BotMoves,
  PreviewRunner,
  ServerCommands,
  DatabaseTime,
  Uptime,
  TimeOwed,
  IdleTime,
  Lobby,
  ErasureSteps,
];
const backgroundWork = [
  PendingWork,
  BotSeats,
  Timeouts,
  Scheduler,
  ClockCorrections,
  Expiry,
  ErasedPlayersGames,
  Upkeep,
];
const commands = [
  CreateGameHandler,
  ForkHandler,
  RematchHandler,
  JoinHandler,
  SeatBotHandler,
  PlayHandler,
  PassHandler,
  ResignHandler,
  OfferDrawHandler,
  DeclineDrawHandler,
  LeaveHandler,
  ClaimHandler,
  AdminCommandHandler,
  ErasePlayerHandler,
];
const queries = [
  GetGameHandler,
  GetBoardHandler,
  GetPliesHandler,
  GetGameEventsHandler,
  GetGameRulesHandler,
  FollowGameHandler,
  StreamEncoder,
  ListGamesHandler,
  PreviewHandler,
  CheckOptionsHandler,
  ListBotsHandler,
  GetHintHandler,
  GetReviewHandler,
  GetVariantGuideHandler,
  GetRematchHandler,
];

@Module({})
export class GamesModule {
  static for(threads: BotThreads, settings: Partial<GameSettings> = {}, previewBudgetMs = 2000): DynamicModule {
    return {
      module: GamesModule,
      global: true,
      providers: [
        { provide: BOT_THREADS, useValue: threads },
        { provide: PREVIEW_BUDGET_MS, useValue: previewBudgetMs },
        { provide: GAME_SETTINGS, useValue: { ...DEFAULT_GAME_SETTINGS, ...settings } },
        ...services,
        ...backgroundWork,
        ...commands,
        ...queries,
      ],
      exports: [ErasureSteps, ArrangedGames, QuickPairing, Games, RulesLoader],
    };
  }
}
