import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players, type Profile } from '@outflank/identity';
import { placesOf, seatHolderOf, type GameState } from '@outflank/rules';
import { Games } from '../games';
import { occupantsOf } from '../lobby/listing';
import { Lobby, type LobbyPage } from '../lobby/lobby';
import type { LobbyFilter } from '../lobby/lobby-filter';
import type { Listing } from '../lobby/lobby.entity';
import type { Audience } from '../lobby/page-query';
import { playerIdsOf } from '../player-ids';
import { RulesLoader } from '../rules-loader';
import { stakesOf, type Stakes } from '../stakes/stakes';

export type GameSummary = Omit<Listing, 'seats' | 'result' | 'tags'> &
  Stakes &
  Pick<GameState, 'id' | 'name' | 'seats' | 'listed' | 'result'>;

export interface GamePage {
  readonly games: GameSummary[];
  readonly next: string | null;
  /** The last sequence of the log that the list reflects. */
  readonly asOf: number;
}

/** The games of a page, each with its place in the list, so that two pages can be merged. */
export interface FoundGames {
  readonly entries: readonly { readonly cursor: string; readonly game: GameSummary & { readonly id: string } }[];
  readonly hasMore: boolean;
  readonly asOf: number;
}

export const gamePageOf = ({ entries, hasMore, asOf }: FoundGames): GamePage => ({
  games: entries.map(({ game }) => game),
  next: hasMore ? (entries.at(-1)?.cursor ?? null) : null,
  asOf,
});

/** Gives a page for each of the audience's lists. */
export class ListGames extends Query<[FoundGames, ...FoundGames[]]> {
  constructor(
    readonly filter: LobbyFilter,
    readonly audience: Audience,
  ) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly lobby: Lobby,
    private readonly players: Players,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
  ) {}

  async execute({ filter, audience }: ListGames): Promise<[FoundGames, ...FoundGames[]]> {
    const pages = await this.lobby.find({ ...filter, limit: filter.limit + 1 }, audience);
    const shown = pages.flatMap(({ games }) => games.slice(0, filter.limit));
    const names = await this.players.profiles(playerIdsOf(shown.flatMap(({ listing }) => occupantsOf(listing))));
    const found = [];
    for (const page of pages) found.push(await this.summarise(page, filter.limit, names));
    return found as [FoundGames, ...FoundGames[]];
  }

  private async summarise(
    { games: found, asOf }: LobbyPage,
    limit: number,
    names: ReadonlyMap<string, Profile>,
  ): Promise<FoundGames> {
    const page = found.slice(0, limit);
    const entries = [];
    for (const { id, cursor, name, listing: stored, listed } of page) {
      const { tags, ...listing } = stored;
      const seats = Object.fromEntries(
        listing.seats.map(({ seat, occupant }) => [seat, seatHolderOf(occupant, names)]),
      );
      // One at a time, so that a page never holds more than one connection.
      const result = await this.resultOf(id, stored);
      entries.push({ cursor, game: { id, name, ...listing, ...stakesOf({ tags }), seats, listed, result } });
    }
    return { entries, hasMore: found.length > page.length, asOf };
  }

  /** Among more than two seats, places depend on the teams, on who is out and on the rules, which no listing holds. */
  private async resultOf(id: string, { result, seats }: Listing): Promise<GameSummary['result']> {
    if (!result || seats.length <= 2) return result;
    if (result.outcome === 'void') return { ...result, places: {} };
    const { state: game } = await this.games.current(id);
    return { ...result, places: placesOf(game, await this.rulesLoader.rulesIfLoaded(game.setup)) };
  }
}
