import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { writeGame } from '@outflank/records';
import { Catalogue, Refused } from '@outflank/rules';
import { PlayedGames } from './played-games';

export interface ExportedGame {
  /** Made of the id alone, so that no user's text reaches a header or a disk. */
  readonly fileName: string;
  readonly mediaType: string;
  readonly text: string;
}

export class ExportGame extends Query<ExportedGame> {
  constructor(
    readonly gameId: string,
    readonly format: string,
  ) {
    super();
  }
}

@QueryHandler(ExportGame)
export class ExportGameHandler implements IQueryHandler<ExportGame> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly playedGames: PlayedGames,
  ) {}

  async execute({ gameId, format }: ExportGame): Promise<ExportedGame> {
    const written = writeGame(await this.playedGames.get(gameId), format, this.catalogue);
    if (!written.ok) {
      const code = written.code === 'unknown-format' ? 'invalid-request' : written.code;
      throw new Refused({ code, detail: written.message });
    }
    const { extension, mediaType } = written.format.writer;
    return { fileName: `${gameId}.${extension}`, mediaType, text: written.text };
  }
}
