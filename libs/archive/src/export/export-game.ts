import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { commandsIn, Games, playerIdsOf, RulesLoader } from '@outflank/games';
import { AddedNameTables, Players } from '@outflank/identity';
import { writeGame, type PlayedGame } from '@outflank/records';
import { Catalogue, Refused, withAddedNames } from '@outflank/rules';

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
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly players: Players,
    private readonly addedNames: AddedNameTables,
  ) {}

  async execute({ gameId, format }: ExportGame): Promise<ExportedGame> {
    const written = writeGame(await this.playedGame(gameId), format, this.catalogue);
    if (!written.ok) {
      const code = written.code === 'unknown-format' ? 'invalid-request' : written.code;
      throw new Refused({ code, detail: written.message });
    }
    const { extension, mediaType } = written.format.writer;
    return { fileName: `${gameId}.${extension}`, mediaType, text: written.text };
  }

  private async playedGame(gameId: string): Promise<PlayedGame> {
    const history = await this.games.history(gameId);
    const logged = this.rulesLoader.replay(null, history);
    const game = withAddedNames(logged, await this.addedNames.of(gameId, logged));
    const [rules, names] = await Promise.all([
      this.rulesLoader.resolvedOf(game.setup),
      this.players.names(playerIdsOf(Object.values(game.players))),
    ]);
    const players = Object.entries(game.players).flatMap(([seat, occupant]) => {
      const name = occupant?.bot?.id ?? (occupant?.playerId ? names.get(occupant.playerId) : null);
      return name ? [[seat, name] as const] : [];
    });
    const commands = commandsIn(history).map((events) => ({
      ...events[0].command,
      events: events.map(({ type, data }) => ({ type, data })),
    }));
    // An imported game's GameStarted has the day of the import, not the day of play.
    const { source } = game.setup;
    const startedOn = history.find(({ type }) => type === 'GameStarted')?.at.slice(0, 10) ?? null;
    return {
      rules,
      commands,
      game,
      players: Object.fromEntries(players),
      playedOn: source ? source.playedOn : startedOn,
    };
  }
}
