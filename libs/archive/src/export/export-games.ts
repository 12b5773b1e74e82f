import { Query } from '@nestjs/cqrs';
import type { ExportedGame } from './export-game';
import type { GameFormatList } from './list-game-formats';

export interface EventGames {
  readonly id: string;
  readonly name: string | null;
  readonly gameType: string;
  readonly games: readonly { readonly gameId: string; readonly round: number }[];
}

export class ExportGames extends Query<ExportedGame> {
  constructor(
    readonly event: EventGames,
    readonly format: string,
  ) {
    super();
  }
}

export class ListSharedFormats extends Query<GameFormatList> {
  constructor(readonly event: EventGames) {
    super();
  }
}
