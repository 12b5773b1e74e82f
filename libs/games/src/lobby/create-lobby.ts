import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateLobby1798000000300 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // The room left on each page lets a move rewrite its game's row without touching an index.
    await runner.query(`
      CREATE TABLE lobby_games (
        id               uuid PRIMARY KEY,
        created_sequence bigint NOT NULL,
        status           text NOT NULL,
        variant          text,
        game_type        text NOT NULL,
        origin           text NOT NULL,
        player_on_turn   uuid,
        listing          jsonb NOT NULL
      ) WITH (fillfactor = 80);
      CREATE UNIQUE INDEX lobby_games_created_idx ON lobby_games (created_sequence);
      CREATE INDEX lobby_games_status_idx ON lobby_games (status, created_sequence);
      CREATE INDEX lobby_games_variant_idx ON lobby_games (variant, created_sequence);
      CREATE INDEX lobby_games_game_type_idx ON lobby_games (game_type, created_sequence);
      CREATE INDEX lobby_games_origin_idx ON lobby_games (origin, created_sequence);

      CREATE TABLE lobby_players (
        player_id        uuid,
        created_sequence bigint,
        PRIMARY KEY (player_id, created_sequence)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE lobby_players, lobby_games');
  }
}
