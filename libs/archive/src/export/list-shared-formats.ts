import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { writableFormats } from '@outflank/records';
import { Catalogue } from '@outflank/rules';
import { judgeFormat, type GameFormatList } from './list-game-formats';
import { PlayedGames, type TournamentGames } from './played-games';

export class ListSharedFormats extends Query<GameFormatList> {
  constructor(readonly tournament: TournamentGames) {
    super();
  }
}

/** Judges each format that holds several games against a tournament's first, whose rules all the others share. */
@QueryHandler(ListSharedFormats)
export class ListSharedFormatsHandler implements IQueryHandler<ListSharedFormats> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly playedGames: PlayedGames,
  ) {}

  async execute({ tournament }: ListSharedFormats): Promise<GameFormatList> {
    const first = await this.playedGames.withResults(tournament).next();
    if (first.done) return { formats: [] };
    const formats = writableFormats(this.catalogue).filter(({ writer }) => writer.holdsMany);
    return { formats: formats.map((format) => judgeFormat(format, first.value, this.catalogue)) };
  }
}
