import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { findWritable, writeGame } from '@outflank/records';
import { Catalogue, Refused } from '@outflank/rules';
import type { ExportedGame } from './export-game';
import { PlayedGames, type TournamentGames } from './played-games';

/** A tournament's games as one file. */
export class ExportGames extends Query<ExportedGame> {
  constructor(
    readonly tournament: TournamentGames,
    readonly format: string,
  ) {
    super();
  }
}

@QueryHandler(ExportGames)
export class ExportGamesHandler implements IQueryHandler<ExportGames> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly playedGames: PlayedGames,
  ) {}

  async execute({ tournament, format }: ExportGames): Promise<ExportedGame> {
    const found = findWritable(format, this.catalogue);
    if (typeof found === 'string') throw new Refused({ code: 'invalid-request', detail: found });
    const { extension, mediaType, holdsMany } = found.writer;
    if (!holdsMany)
      throw new Refused({
        code: 'format-cannot-hold',
        detail: `The format ${found.id} holds only one game. Use json.`,
      });

    const texts: string[] = [];
    for await (const played of this.playedGames.withResults(tournament)) {
      const written = writeGame(played, found.id, this.catalogue);
      if (!written.ok) throw new Refused({ code: 'format-cannot-hold', detail: written.message });
      texts.push(written.text);
    }
    if (texts.length === 0)
      throw new Refused({ code: 'game-not-ended', detail: 'No game of this tournament has been played to a result.' });
    return { fileName: `${tournament.id}.${extension}`, mediaType, text: found.writer.join?.(texts) ?? texts.join('') };
  }
}
