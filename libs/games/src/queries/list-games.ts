import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players, type Caller } from '@outflank/identity';
import { placesOf, seatHolderOf, type GameState } from '@outflank/rules';
import { Games } from '../games';
import { occupantsOf } from '../lobby/listing';
import { Lobby, type LobbyFilter } from '../lobby/lobby';
import type { Listing } from '../lobby/lobby.entity';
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

export class ListGames extends Query<GamePage> {
  constructor(
    readonly filter: LobbyFilter,
    readonly caller?: Caller,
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

  async execute({ filter, caller }: ListGames): Promise<GamePage> {
    const { games: found, asOf } = await this.lobby.find({ ...filter, limit: filter.limit + 1 }, caller);
    const page = found.slice(0, filter.limit);
    const names = await this.players.profiles(playerIdsOf(page.flatMap(({ listing }) => occupantsOf(listing))));
    const results = await Promise.all(page.map(({ id, listing }) => this.resultOf(id, listing)));
    const games = page.map(({ id, name, listing: { tags, ...listing }, listed }, index) => {
      const seats = Object.fromEntries(
        listing.seats.map(({ seat, occupant }) => [seat, seatHolderOf(occupant, names)]),
      );
      return { id, name, ...listing, ...stakesOf({ tags }), seats, listed, result: results[index] ?? null };
    });
    return { games, next: found.length > page.length ? (page.at(-1)?.cursor ?? null) : null, asOf };
  }

  /** Among more than two seats, places depend on the teams, on who is out and on the rules, which no listing holds. */
  private async resultOf(id: string, { result, seats }: Listing): Promise<GameSummary['result']> {
    if (!result || seats.length <= 2) return result;
    if (result.outcome === 'void') return { ...result, places: {} };
    const { state: game } = await this.games.current(id);
    return { ...result, places: placesOf(game, await this.rulesLoader.rulesIfLoaded(game.setup)) };
  }
}
