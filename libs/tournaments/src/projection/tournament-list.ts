import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { idOrNil } from '@outflank/identity';
import type { TournamentSetup } from '../events';
import { joinProgress } from '../running/game-progress';
import type { OwnGame, Status } from '../view';
import { tournamentProjection } from './tournament-projection';

export interface TournamentFilter {
  /** The id of a player who has entered or who organises. */
  readonly player?: string;
  readonly status?: Status;
  /** The `cursor` of the last tournament on the page before. */
  readonly after?: string;
  readonly limit: number;
}

export interface ListedTournament {
  readonly id: string;
  readonly cursor: string;
  readonly name: string | null;
  readonly setup: Omit<TournamentSetup, 'overrides'>;
  readonly status: Status;
  readonly players: number;
  readonly round: number;
  readonly createdAt: Date;
  readonly game: OwnGame | null;
}

const PAGE = `
  SELECT t.id, created_sequence::text AS cursor, l.name, setup, t.status, t.round, created_at AS "createdAt",
    (SELECT count(*)::int FROM tournament_entries WHERE tournament_id = t.id AND NOT withdrawn) AS players,
    (
      SELECT json_build_object('id', p.game_id, 'round', p.round, 'status', progress.status,
        'seated', progress.status = 'playing' OR p.seat = ANY (progress.seated))
      FROM tournament_pairings p ${joinProgress('p.game_id')}
      WHERE p.open AND decided_by IS NULL AND p.player_id = $1 AND p.tournament_id = t.id
        AND progress.status IN ('waiting', 'playing')
      ORDER BY p.round DESC LIMIT 1
    ) AS game
  FROM tournament_list t LEFT JOIN game_labels l ON l.game_id = t.id
  WHERE ($1::uuid IS NULL OR t.id IN (
      SELECT tournament_id FROM tournament_entries WHERE player_id = $1
      UNION SELECT id FROM tournament_list WHERE organiser = $1
    ))
    AND ($2::text IS NULL OR t.status = $2) AND ($3::bigint IS NULL OR created_sequence < $3)
  ORDER BY created_sequence DESC LIMIT $4`;

// A game may wait or run for days, and needs nothing until there is a reason to end it.
const WITH_WORK = `
  SELECT DISTINCT t.id FROM tournament_pairings p JOIN tournament_list t ON t.id = p.tournament_id
  JOIN tournament_entries USING (tournament_id, player_id) ${joinProgress('p.game_id')}
  WHERE p.open AND t.id <> ALL ($1::uuid[]) AND CASE progress.status
    WHEN 'waiting' THEN decided_by IS NOT NULL OR withdrawn OR t.status = 'ended' OR setup ? 'noShowSeconds'
    WHEN 'playing' THEN decided_by IS NOT NULL AND NOT (setup ->> 'rated')::boolean
    ELSE true END`;

const ENTERED = `
  SELECT id FROM tournament_entries JOIN tournament_list ON id = tournament_id
  WHERE player_id = $1 AND NOT withdrawn AND status <> 'ended'`;

/** Finds tournaments, which the log can only give by id. */
@Injectable()
export class TournamentList {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {
    projections.register(tournamentProjection);
  }

  /** Newest first. */
  async find({ player, status, after, limit }: TournamentFilter): Promise<ListedTournament[]> {
    await this.catchUp();
    const values = [player === undefined ? player : idOrNil(player), status, after, limit];
    return (await this.database.pool.query<ListedTournament>(PAGE, values)).rows;
  }

  /** Those with a game that may have to be created, ended or recorded. It is a moment behind the log. */
  withWork(except: readonly string[]): Promise<string[]> {
    return this.ids(WITH_WORK, except);
  }

  /** The unfinished ones that a player is in. */
  async enteredBy(playerId: string): Promise<string[]> {
    await this.catchUp();
    return this.ids(ENTERED, playerId);
  }

  private async ids(sql: string, value: unknown): Promise<string[]> {
    return (await this.database.pool.query<{ id: string }>(sql, [value])).rows.map(({ id }) => id);
  }

  private catchUp(): Promise<void> {
    return this.projections.catchUp(tournamentProjection.name);
  }
}
