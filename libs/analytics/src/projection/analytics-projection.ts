import type { Projection, StoredEvent } from '@outflank/event-store';
import { gameIdOf, type RulesLoader } from '@outflank/games';
import { isEvent, POSITION_KEYS, type Catalogue, type GameEvent } from '@outflank/rules';
import type { EntityManager } from 'typeorm';
import { groupBy } from '../group-by';
import { addNamesToAnalytics } from './added-names';
import { GameUpdate } from './game-update';
import { newRow, type GameRow } from './game-row';
import { MoveRows } from './move-rows';
import { countOpenings } from './openings';
import { DROP_POSITION_INDEX, maintainPositionIndex } from './position-index';
import { countResults } from './result-counts';

export const ANALYTICS = 'analytics';

const CHANGING = [
  ...['year', 'played_on', 'status', 'plies', 'has_bot', 'counted', 'outcome', 'end_reason', 'winner'],
  ...['ended_sequence', 'ended_at', 'voided_sequence', 'unfinished', 'turns', 'end_module', 'end_part'],
];

const SAVE_GAMES = `
  INSERT INTO stats_games SELECT * FROM jsonb_populate_recordset(NULL::stats_games, $1)
  ON CONFLICT (id) DO UPDATE SET ${CHANGING.map((column) => `${column} = excluded.${column}`).join(', ')}`;

const SAVE_SEATS = 'INSERT INTO stats_seats SELECT * FROM jsonb_populate_recordset(NULL::stats_seats, $1)';

// An export may read for minutes, and a queued TRUNCATE blocks every new reader, so it times out and retries.
const TRUNCATE = `
  DO $$ BEGIN
    LOOP
      BEGIN
        SET LOCAL lock_timeout = '200ms';
        TRUNCATE stats_games, stats_seats, stats_moves, stats_results, stats_openings;
        RETURN;
      EXCEPTION WHEN lock_not_available THEN
        PERFORM pg_sleep(0.5);
      END;
    END LOOP;
  END $$`;

/** Keeps the tables behind the views, the explorer and the position search, all as of one sequence. */
export class AnalyticsProjection implements Projection {
  readonly name = ANALYTICS;
  readonly lowPriority = true;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly rulesLoader: RulesLoader,
  ) {}

  async apply(events: readonly StoredEvent[], manager: EntityManager): Promise<void> {
    const streams = byGame(events);
    const older = [...streams].filter(([, [first]]) => first?.version !== 1).map(([id]) => id);
    const stored = await load(manager, older);
    const moves = new MoveRows();
    const games: { update: GameUpdate; row: GameRow }[] = [];
    for (const [id, own] of streams) {
      const update = this.updateOf(stored.get(id) ?? (await this.begin(id, own[0])), moves);
      for (const event of own) update.apply(event);
      games.push({ update, row: update.finish() });
    }

    const idsWhere = (test: (game: (typeof games)[number]) => boolean): string[] =>
      games.filter(test).map(({ row }) => row.id);
    const reseated = idsWhere(({ update, row }) => update.seats !== null && stored.has(row.id));
    const seats = games.flatMap(({ update }) => update.seats ?? []);
    await moves.save(manager);
    if (games.length > 0) await manager.query(SAVE_GAMES, [JSON.stringify(games.map(({ row }) => row))]);
    if (reseated.length > 0) await manager.query('DELETE FROM stats_seats WHERE game_id = ANY ($1)', [reseated]);
    if (seats.length > 0) await manager.query(SAVE_SEATS, [JSON.stringify(seats)]);
    await addNamesToAnalytics(
      manager,
      idsWhere(({ row }) => row.import_batch !== null),
    );
    await countOpenings(
      manager,
      idsWhere(({ update, row }) => row.counted && !update.wasCounted),
      idsWhere(({ update, row }) => !row.counted && update.wasCounted),
    );
    await countResults(
      manager,
      idsWhere(({ update, row }) => row.status === 'ended' && !update.hadEnded),
      idsWhere(({ update }) => update.hadEnded),
    );
    await maintainPositionIndex(manager, events.at(-1)?.sequence ?? 0);
  }

  async reset(manager: EntityManager): Promise<void> {
    await manager.query(`${TRUNCATE}; ${DROP_POSITION_INDEX}`);
  }

  private async begin(id: string, first: StoredEvent | undefined): Promise<GameRow> {
    const created: GameEvent | undefined = first;
    if (!first || !isEvent(created, 'GameCreated')) throw new Error(`Analytics lack the game ${id}. Rebuild them.`);
    // If a module is not loaded, the rules are assumed not to be symmetric, and to change no squares.
    const rules = await this.rulesLoader.rulesIfLoaded(created.data);
    const wholeState = (rules && POSITION_KEYS.of(rules.gameType)?.needsWholeState?.(rules.slots)) ?? false;
    return newRow(id, first, created.data, { symmetric: rules?.keepsSymmetry ?? false, wholeState });
  }

  private updateOf(row: GameRow, moves: MoveRows): GameUpdate {
    const gameType = this.catalogue.gameType(row.game_type);
    if (!gameType) throw new Error(`The game type ${row.game_type} is not loaded.`);
    return new GameUpdate(row, gameType, moves);
  }
}

function byGame(events: readonly StoredEvent[]): Map<string, StoredEvent[]> {
  return new Map(
    groupBy(events, ({ stream }) => stream).flatMap((own) => {
      const id = gameIdOf(own[0].stream);
      return id === null ? [] : [[id, own] as const];
    }),
  );
}

async function load(manager: EntityManager, ids: readonly string[]): Promise<Map<string, GameRow>> {
  if (ids.length === 0) return new Map();
  const sql = 'SELECT to_json(game) AS row FROM stats_games game WHERE id = ANY ($1)';
  return new Map((await manager.query<{ row: GameRow }[]>(sql, [ids])).map(({ row }) => [row.id, row]));
}
