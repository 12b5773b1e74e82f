import type { Database } from '@outflank/database';
import { eventsOfAll, type Catalogue } from '@outflank/rules';
import { tournamentEvents } from '@outflank/tournaments';
import { variantEvents } from '@outflank/variants';

/** Each kind of thing that a release can newly store, by a name that `contentsOfLog` gives it too. */
export function contentsOfRelease(catalogue: Catalogue): string[] {
  const events = Object.entries({ ...eventsOfAll(catalogue.gameTypes), ...variantEvents, ...tournamentEvents });
  return [
    ...events.map(([type, { schemaVersion }]) => `event ${type}@${schemaVersion}`),
    ...catalogue.gameTypes.flatMap((gameType) =>
      [gameType, ...catalogue.modules(gameType.id)].map(({ id, version }) => `${gameType.id} ${id}@${version}`),
    ),
    ...['play', 'import', 'fork'].map((origin) => `origin ${origin}`),
    ...['a bot', 'a timeout', 'an erased player'],
  ];
}

/** A module counts only in a game that has started. */
export async function contentsOfLog({ pool }: Database): Promise<string[]> {
  const { rows } = await pool.query(`
    SELECT format('event %s@%s', type, schema_version) AS name FROM events
    UNION SELECT format('%s %s@%s', data ->> 'gameType', key, value) FROM events, jsonb_each_text(data -> 'versions')
      WHERE type = 'GameCreated' AND stream IN (SELECT stream FROM events WHERE type = 'GameStarted')
    UNION SELECT 'origin ' || (data ->> 'origin') FROM events WHERE type = 'GameCreated'
    UNION SELECT 'a bot' FROM events WHERE type = 'PlayerJoined' AND data ->> 'bot' IS NOT NULL
    UNION SELECT 'a timeout' FROM events WHERE command = 'Timeout'
    UNION SELECT 'an erased player' FROM events JOIN players ON id = actor WHERE name IS NULL`);
  return rows.map(({ name }) => name);
}
