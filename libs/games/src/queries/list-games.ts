import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players, type Caller } from '@outflank/identity';
import { seatHolderOf, type GameState } from '@outflank/rules';
import { occupantsOf } from '../lobby/listing';
import { Lobby, type LobbyFilter } from '../lobby/lobby';
import type { Listing } from '../lobby/lobby.entity';
import { playerIdsOf } from '../player-ids';

export type GameSummary = Omit<Listing, 'seats'> & Pick<GameState, 'id' | 'name' | 'seats' | 'listed'>;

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
  ) {}

  async execute({ filter, caller }: ListGames): Promise<GamePage> {
    const { games: found, asOf } = await this.lobby.find({ ...filter, limit: filter.limit + 1 }, caller);
    const page = found.slice(0, filter.limit);
    const names = await this.players.names(playerIdsOf(page.flatMap(({ listing }) => occupantsOf(listing))));
    const games = page.map(({ id, name, listing, listed }) => {
      const seats = Object.fromEntries(
        listing.seats.map(({ seat, occupant }) => [seat, seatHolderOf(occupant, names)]),
      );
      return { id, name, ...listing, seats, listed };
    });
    return { games, next: found.length > page.length ? (page.at(-1)?.cursor ?? null) : null, asOf };
  }
}
