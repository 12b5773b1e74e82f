import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { EventStore } from '@outflank/event-store';
import { Refused } from '@outflank/rules';
import { groupBy } from '../group-by';
import { AnalyticsPool } from '../analytics-pool';
import { readTeams } from '../teams-column';
import { invalid } from './positions';
import { columnsOf, resultsSql, type ResultsParams } from './results-sql';
import { countWins, type ResultCount } from './win-counts';

type Counts = ReturnType<typeof countWins>;

/** It has the fields that it was grouped by. */
export interface ResultGroup extends Counts {
  readonly variant?: string;
  readonly revision?: number;
  readonly year?: number | null;
  readonly origin?: string;
  /** Set in grouping by player. `played` and `wins` are then the player's own, in each seat. */
  readonly player?: { readonly id: string; readonly name: string | null };
}

export interface Results extends Counts {
  /** Without `groupBy`, one for all the games. */
  readonly groups: ResultGroup[];
  /** In grouping by player, how many players match, on all pages. */
  readonly totalPlayers?: number;
  readonly asOf: number;
}

interface ResultRow
  extends
    Omit<ResultCount, 'seats' | 'leaders' | 'teams'>,
    Pick<ResultGroup, 'variant' | 'revision' | 'year' | 'origin'> {
  readonly seats: string;
  readonly leaders: string | null;
  readonly teams: string | null;
  readonly player_id?: string;
  readonly name?: string | null;
}

interface Found {
  readonly asOf: number;
  readonly endings: ResultRow[];
  readonly byPlayer: { readonly total: number; readonly rows: ResultRow[] } | null;
}

export class GetResults extends Query<Results> {
  constructor(readonly params: ResultsParams) {
    super();
  }
}

const countsOf = (rows: readonly ResultRow[]): Counts =>
  countWins(
    rows.map((row) => ({
      ...row,
      seats: row.seats.split(','),
      leaders: row.leaders?.split(',') ?? null,
      teams: row.teams === null ? undefined : readTeams(row.teams),
    })),
  );

@QueryHandler(GetResults)
export class GetResultsHandler implements IQueryHandler<GetResults> {
  constructor(
    private readonly analyticsPool: AnalyticsPool,
    private readonly store: EventStore,
  ) {}

  async execute({ params }: GetResults): Promise<Results> {
    const misplaced = (['search', 'offset'] as const).find((name) => params[name] !== undefined);
    if (misplaced && !params.groupBy?.includes('player'))
      throw invalid(misplaced, `${misplaced} picks among players, so it needs groupBy=player.`);
    const { text, values } = resultsSql(params);
    const { asOf, endings, byPlayer } = await this.analyticsPool.queryOne<Found>(text, values);
    if (params.asOf !== undefined && asOf < Math.min(params.asOf, await this.store.head())) {
      const detail = `Analytics have reached sequence ${asOf}, not yet ${params.asOf}. Try again shortly.`;
      throw new Refused({ code: 'unavailable', detail });
    }

    const columns = columnsOf(params);
    const keyOf = (row: ResultRow): object => ({
      ...(row.player_id !== undefined && { player: { id: row.player_id, name: row.name } }),
      ...Object.fromEntries(columns.map((name) => [name, row[name]])),
    });
    const groups = groupBy(byPlayer?.rows ?? endings, (row) => JSON.stringify(keyOf(row)));
    return {
      ...countsOf(endings),
      groups: groups.map((rows) => ({ ...keyOf(rows[0]), ...countsOf(rows) })),
      ...(byPlayer && { totalPlayers: byPlayer.total }),
      asOf,
    };
  }
}
