import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { TournamentRunner } from '../running/tournament-runner';
import type { TournamentView } from '../view';

export class GetTournament extends Query<TournamentView> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  constructor(private readonly runner: TournamentRunner) {}

  execute({ id }: GetTournament): Promise<TournamentView> {
    return this.runner.read(id);
  }
}
