import { Logger } from '@nestjs/common';
import type { Projection, StoredEvent } from '@outflank/event-store';
import { gameIdOf, type RulesLoader } from '@outflank/games';
import {
  findEvent,
  isEvent,
  messageOf,
  POSITION_KEYS,
  type Catalogue,
  type GameEvent,
  type GameType,
  type Rules,
} from '@outflank/rules';
import type { EntityManager } from 'typeorm';
import { groupBy } from '../group-by';
import { addNamesToAnalytics } from './added-names';
import { GameUpdate } from './game-update';
import { newRow, type GameRow } from './game-row';
import { MoveRows } from './move-rows';
import { countOpenings } from './openings';
import { DROP_POSITION_INDEX, maintainPositionIndex } from './position-index';
import { changeResults, countResults } from './result-counts';

export const ANALYTICS = 'analytics';

const CHANGING = [
  ...['year', 'played_on', 'status', 'plies', 'has_bot', 'counted', 'outcome', 'end_reason', 'leaders'],
  ...['ended_sequence', 'ended_at', 'voided_sequence', 'unfinished', 'turns', 'end_module', 'end_part'],
];

const SAVE_GAMES = `
  INSERT INTO stats_games SELECT * FROM jsonb_populate_recordset(NULL::stats_games, $1)
  ON CONFLICT (id) DO UPDATE SET ${CHANGING.map((column) => `${column} = excluded.${column}`).join(', ')}`;

const SAVE_SEATS = 'INSERT INTO stats_seats SELECT * FROM jsonb_populate_recordset(NULL::stats_seats, $1)';

const MARK_INCOMPLETE = `
  INSERT INTO stats_incomplete SELECT id, rules_hash FROM stats_games WHERE id = ANY ($1) ON CONFLICT DO NOTHING`;

// An export may read for minutes, and a queued TRUNCATE blocks every new reader, so it times out and retries.
const TRUNCATE = `
  DO $$ BEGIN
    LOOP
      BEGIN
        SET LOCAL lock_timeout = '200ms';
        TRUNCATE stats_games, stats_seats, stats_moves, stats_results, stats_openings, stats_incomplete;
        RETURN;
      EXCEPTION WHEN lock_not_available THEN
        PERFORM pg_sleep(0.5);
      END;
    END LOOP;
  END $$`;

interface Updated {
  readonly update: GameUpdate;
  readonly row: GameRow;
  /** False if something that its rules need was missing. */
  readonly isComplete: boolean;
}

/** Keeps the tables behind the views, the explorer and the position search, all as of one sequence. */
export class AnalyticsProjection implements Projection {
  readonly name = ANALYTICS;
  readonly lowPriority = true;
  private readonly logger = new Logger('Analytics');

  constructor(
    private readonly catalogue: Catalogue,
    private readonly rulesLoader: RulesLoader,
  ) {}

  async apply(events: readonly StoredEvent[], manager: EntityManager): Promise<void> {
    const games = await this.write(byGame(events), manager);
    await countResults(
      manager,
      games.filter(({ update, row }) => row.status === 'ended' && !update.hadEnded).map(({ row }) => row.id),
      games.filter(({ update }) => update.hadEnded && !update.wasVoided).map(({ row }) => row.id),
    );
    await maintainPositionIndex(manager, events.at(-1)?.sequence ?? 0);
  }

  /** Replaces these games' rows, given all their events that were applied. */
  async applyAgain(ids: readonly string[], events: readonly StoredEvent[], manager: EntityManager): Promise<void> {
    const [counted] = await manager.query<[{ id: string }[], number]>(
      'UPDATE stats_games SET counted = false WHERE id = ANY ($1) AND counted RETURNING id',
      [ids],
    );
    await countOpenings(
      manager,
      [],
      counted.map(({ id }) => id),
    );
    await changeResults(manager, ids, -1);
    for (const table of ['stats_incomplete', 'stats_moves', 'stats_seats'])
      await manager.query(`DELETE FROM ${table} WHERE game_id = ANY ($1)`, [ids]);
    await manager.query('DELETE FROM stats_games WHERE id = ANY ($1)', [ids]);
    await this.write(byGame(events), manager);
    await changeResults(manager, ids, 1);
  }

  async reset(manager: EntityManager): Promise<void> {
    await manager.query(`${TRUNCATE}; ${DROP_POSITION_INDEX}`);
  }

  private async write(streams: Map<string, StoredEvent[]>, manager: EntityManager): Promise<Updated[]> {
    const older = [...streams].filter(([, [first]]) => first?.version !== 1).map(([id]) => id);
    const stored = await load(manager, older);
    const moves = new MoveRows();
    const games: Updated[] = [];
    for (const [id, own] of streams) {
      const known = stored.get(id);
      const { row, hasRules } = known ? { row: known, hasRules: true } : await this.begin(id, own[0]);
      const setup = findEvent(own, 'GameEnded') && row.unfinished?.setup;
      const rules = setup ? await this.rulesLoader.rulesIfLoaded(setup) : null;
      const updated = this.update(row, own, moves, rules);
      games.push({ ...updated, isComplete: hasRules && updated.isComplete && (!setup || rules !== null) });
    }

    const idsWhere = (test: (game: Updated) => boolean): string[] => games.filter(test).map(({ row }) => row.id);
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
    const incomplete = idsWhere(({ isComplete }) => !isComplete);
    if (incomplete.length > 0) await manager.query(MARK_INCOMPLETE, [incomplete]);
    return games;
  }

  private async begin(id: string, first: StoredEvent | undefined): Promise<{ row: GameRow; hasRules: boolean }> {
    const created: GameEvent | undefined = first;
    if (!first || !isEvent(created, 'GameCreated')) throw new Error(`Analytics lack the game ${id}. Rebuild them.`);
    // If a module is not loaded, the rules are assumed not to be symmetric, and to change no squares.
    const rules = await this.rulesLoader.rulesIfLoaded(created.data);
    const wholeState = (rules && POSITION_KEYS.of(rules.gameType)?.needsWholeState?.(rules.slots)) ?? false;
    const row = newRow(id, first, created.data, { symmetric: rules?.keepsSymmetry ?? false, wholeState });
    const { gameType, versions } = created.data;
    if (row.unfinished && !this.catalogue.isBuiltIn(gameType)) row.unfinished.pluginVersion = versions[gameType] ?? 1;
    return { row, hasRules: rules !== null };
  }

  /** A plugin that is missing or throws costs its games their positions for now, and holds up no other game. */
  private update(row: GameRow, events: readonly StoredEvent[], moves: MoveRows, rules: Rules | null): Updated {
    const applyTo = (before: GameRow, gameType: GameType, isComplete: boolean): Updated => {
      const update = new GameUpdate(before, gameType, moves, rules);
      for (const event of events) update.apply(event);
      return { update, row: update.finish(), isComplete };
    };
    const { game_type: id, unfinished } = row;
    const version = unfinished?.pluginVersion;
    const gameType = version === null ? undefined : this.catalogue.gameType(id, version);
    if (gameType && this.catalogue.isBuiltIn(id)) return applyTo(row, gameType, true);
    try {
      if (gameType) return moves.allOrNone(() => applyTo(structuredClone(row), gameType, true));
    } catch (error) {
      this.logger.warn(`The game type ${id} failed in game ${row.id}, which gets no positions: ${messageOf(error)}`);
    }
    const withoutBoard = { ...row, unfinished: unfinished && { ...unfinished, board: null, pluginVersion: null } };
    return applyTo(withoutBoard, this.rulesLoader.standInFor(id), unfinished === null);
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
