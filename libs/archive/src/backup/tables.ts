/**
 * The tables in a backup, in loading order. `data` is the SQL condition for rows that a restore must not overwrite.
 * Never remove a name: a later release may back up an older database without migrating it.
 */
export const KEPT_TABLES: readonly { readonly name: string; readonly data: string }[] = [
  // Every start publishes the built-in variants.
  { name: 'events', data: `NOT (type = 'VariantPublished' AND data @> '{"builtIn": true}')` },
  { name: 'players', data: 'true' },
  { name: 'sessions', data: 'true' },
  { name: 'logins', data: 'true' },
  { name: 'api_keys', data: 'true' },
  { name: 'game_labels', data: 'true' },
  { name: 'added_players', data: 'true' },
  { name: 'added_tournaments', data: 'true' },
  // A migration generates it, and it matters only once a game has been imported.
  { name: 'import_secret', data: 'false' },
  // Every start records its plugins, and the legal moves matter only beside their games.
  { name: 'plugin_modules', data: 'false' },
  { name: 'plugin_legal_moves', data: 'false' },
  // Every start writes to it. It tells a restored server how much of each running turn to give back.
  { name: 'uptime', data: 'false' },
];

/** Every other table, by the reason why it is left out. */
export const LEFT_OUT_TABLES = {
  rebuiltFromTheLog: [
    'projection_checkpoints',
    'agenda',
    'lobby_games',
    'lobby_players',
    'tournament_list',
    'tournament_entries',
    'tournament_pairings',
    'stats_games',
    'stats_seats',
    'stats_moves',
    'stats_results',
    'stats_openings',
    'stats_incomplete',
    'rated_seats',
    'current_ratings',
  ],
  transient: [
    'event_log_lock',
    'bot_claims',
    'seeks',
    'jobs',
    'job_checkpoints',
    'uploads',
    'upload_chunks',
    'identity_changes',
  ],
  // A restore must not bring back a link that has been used since.
  shortLivedSecrets: ['reset_links', 'password_guesses'],
  madeAnewForEachDatabase: ['outflank_migrations', 'analyst_login'],
} as const;
