import { Injectable } from '@nestjs/common';
import { commandsIn, Games, playerIdsOf, RulesLoader } from '@outflank/games';
import { AddedNameTables, Players } from '@outflank/identity';
import type { PlayedGame } from '@outflank/records';
import { withAddedNames } from '@outflank/rules';

export interface TournamentGames {
  readonly id: string;
  readonly name: string | null;
  readonly games: readonly { readonly gameId: string; readonly round: number }[];
}

/** Gathers a stored game and its names, as the formats take them. */
@Injectable()
export class PlayedGames {
  constructor(
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly players: Players,
    private readonly addedNames: AddedNameTables,
  ) {}

  /** Those of a tournament's games that were played to a result, one in memory at a time. */
  async *withResults({ name, games }: TournamentGames): AsyncGenerator<PlayedGame, void> {
    for (const { gameId, round } of games) {
      const played = await this.get(gameId);
      if ((played.game.result?.outcome ?? 'void') !== 'void') yield { ...played, tournament: { name, round } };
    }
  }

  async get(gameId: string): Promise<PlayedGame> {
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
      schemaVersions: history.map(({ schemaVersion }) => schemaVersion),
      game,
      players: Object.fromEntries(players),
      playedOn: source ? source.playedOn : startedOn,
    };
  }
}
