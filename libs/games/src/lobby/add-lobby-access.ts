import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds the columns that say whose lists a game is in. They never change, so a move still touches no index. */
export class AddLobbyAccess1798000000901 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE lobby_games ADD listed boolean NOT NULL DEFAULT true, ADD creator uuid, ADD reserved_for uuid[];

      UPDATE lobby_games g
      SET creator = (e.data ->> 'creator')::uuid,
        reserved_for = (SELECT array_agg(DISTINCT value::uuid) FROM jsonb_each_text(e.data -> 'reserved'))
      FROM events e WHERE e.sequence = g.created_sequence AND g.origin <> 'import';

      CREATE INDEX lobby_games_reserved_idx ON lobby_games USING gin (reserved_for) WHERE reserved_for IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE lobby_games DROP listed, DROP creator, DROP reserved_for');
  }
}
