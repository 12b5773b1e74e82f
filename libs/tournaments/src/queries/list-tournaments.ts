import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players, shownPlayer } from '@outflank/identity';
import { TournamentList, type TournamentFilter } from '../projection/tournament-list';
import type { TournamentSummary } from '../view';

export interface TournamentPage {
  readonly tournaments: TournamentSummary[];
  readonly next: string | null;
}

export class ListTournaments extends Query<TournamentPage> {
  constructor(readonly filter: TournamentFilter) {
    super();
  }
}

@QueryHandler(ListTournaments)
export class ListTournamentsHandler implements IQueryHandler<ListTournaments> {
  constructor(
    private readonly list: TournamentList,
    private readonly players: Players,
  ) {}

  async execute({ filter }: ListTournaments): Promise<TournamentPage> {
    const found = await this.list.find({ ...filter, limit: filter.limit + 1 });
    const page = found.slice(0, filter.limit);
    const profiles = await this.players.profiles(page.map(({ setup }) => setup.organiser));
    const tournaments = page.map(({ id, name, setup, status, players, round, createdAt, game }) => {
      const { organiser, variant, gameType, system, rated } = setup;
      return {
        id,
        name,
        organiser: shownPlayer(organiser, profiles.get(organiser) ?? { name: null, engine: false }),
        variant,
        gameType,
        system,
        rated,
        status,
        players,
        round,
        createdAt: createdAt.toISOString(),
        ...(filter.player !== undefined && { game }),
      };
    });
    return { tournaments, next: found.length > page.length ? (page.at(-1)?.cursor ?? null) : null };
  }
}
