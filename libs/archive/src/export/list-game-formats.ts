import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GameLabels } from '@outflank/identity';
import { lossesOf, objectionOf, writableFormats, type PlayedGame, type WritableFormat } from '@outflank/records';
import { Catalogue } from '@outflank/rules';
import { PlayedGames } from './played-games';

export interface GameFormat {
  readonly id: string;
  readonly title: string;
  readonly purpose: string;
  /** Finishes "cannot hold ...". Null if the game can be exported in it. */
  readonly cannotHold: string | null;
  /** Each finishes "leaves out ...". */
  readonly leavesOut: string[];
}

export interface GameFormatList {
  readonly formats: GameFormat[];
}

/** `alsoLost` is what no format keeps. */
export function judgeFormat(
  format: WritableFormat,
  played: PlayedGame,
  catalogue: Catalogue,
  alsoLost: readonly string[] = [],
): GameFormat {
  const { id, writer } = format;
  const cannotHold = objectionOf(format, played, catalogue);
  const leavesOut = cannotHold === null ? [...lossesOf(played, writer), ...alsoLost] : [];
  return { id, title: writer.title, purpose: writer.purpose, cannotHold, leavesOut };
}

export class ListGameFormats extends Query<GameFormatList> {
  constructor(readonly gameId: string) {
    super();
  }
}

/** Judges each format that is written against one game, as it stands. */
@QueryHandler(ListGameFormats)
export class ListGameFormatsHandler implements IQueryHandler<ListGameFormats> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly playedGames: PlayedGames,
    private readonly labels: GameLabels,
  ) {}

  async execute({ gameId }: ListGameFormats): Promise<GameFormatList> {
    const played = await this.playedGames.get(gameId);
    const label = (await this.labels.get(gameId)) === null ? [] : ["the game's name"];
    const formats = writableFormats(this.catalogue).map((format) => judgeFormat(format, played, this.catalogue, label));
    return { formats };
  }
}
