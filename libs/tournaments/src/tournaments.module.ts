import { Module } from '@nestjs/common';
import { CreateTournamentHandler } from './commands/create-tournament';
import { EndTournamentHandler } from './commands/end-tournament';
import { EnterHandler } from './commands/enter';
import { PairRoundHandler } from './commands/pair-next-round';
import { SetResultHandler } from './commands/set-result';
import { WithdrawHandler } from './commands/withdraw';
import { TournamentList } from './projection/tournament-list';
import { GetTournamentHandler } from './queries/get-tournament';
import { ListTournamentsHandler } from './queries/list-tournaments';
import { PairedGames } from './running/paired-games';
import { TournamentLog } from './running/tournament-log';
import { TournamentRunner } from './running/tournament-runner';
import { TournamentUpkeep } from './running/tournament-upkeep';
import { TournamentViews } from './running/tournament-views';

@Module({
  providers: [
    TournamentLog,
    PairedGames,
    TournamentViews,
    TournamentRunner,
    TournamentList,
    TournamentUpkeep,
    CreateTournamentHandler,
    EnterHandler,
    WithdrawHandler,
    PairRoundHandler,
    SetResultHandler,
    EndTournamentHandler,
    GetTournamentHandler,
    ListTournamentsHandler,
  ],
})
export class TournamentsModule {}
