/** Names and labels are read where they are kept, so that an erasure leaves no copy to be found. */
export const gamesMatching = (pattern: string): string => `
  SELECT seated.created_sequence FROM players JOIN lobby_players seated ON seated.player_id = players.id
  WHERE players.name ~ ${pattern}
  UNION ALL
  SELECT labelled.created_sequence FROM game_labels JOIN lobby_games labelled ON labelled.id = game_labels.game_id
  WHERE game_labels.name ~ ${pattern}`;
