import { Module, type DynamicModule } from '@nestjs/common';
import { Retries } from './commands/answers';
import { CreateGameHandler } from './commands/create-game';
import { ErasePlayerHandler } from './commands/erase-player';
import { JoinHandler } from './commands/join';
import { LeaveHandler } from './commands/leave';
import { PassHandler } from './commands/pass';
import { PlayHandler } from './commands/play';
import { Referee } from './commands/referee';
import { ResignHandler } from './commands/resign';
import { GameStates } from './game-states';
import { Games } from './games';
import { Lobby } from './lobby/lobby';
import { FollowGameHandler } from './queries/follow-game';
import { GetGameHandler } from './queries/get-game';
import { GetGameEventsHandler } from './queries/get-game-events';
import { GetGameRulesHandler } from './queries/get-game-rules';
import { ListGamesHandler } from './queries/list-games';
import { PREVIEW_BUDGET_MS, PreviewHandler } from './queries/preview';
import { Rulebook } from './rulebook';

const services = [Rulebook, Games, GameStates, Retries, Referee, Lobby];
const commands = [
  CreateGameHandler,
  JoinHandler,
  PlayHandler,
  PassHandler,
  ResignHandler,
  LeaveHandler,
  ErasePlayerHandler,
];
const queries = [
  GetGameHandler,
  GetGameEventsHandler,
  GetGameRulesHandler,
  FollowGameHandler,
  ListGamesHandler,
  PreviewHandler,
];

@Module({})
export class GamesModule {
  static for({ previewBudgetMs = 2000 }: { previewBudgetMs?: number | undefined } = {}): DynamicModule {
    return {
      module: GamesModule,
      providers: [{ provide: PREVIEW_BUDGET_MS, useValue: previewBudgetMs }, ...services, ...commands, ...queries],
    };
  }
}
