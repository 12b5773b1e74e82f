import type { StreamFilter } from '@outflank/event-store';
import { variantStream } from '@outflank/variants';

// Both filters use an index on the log itself, so they do not depend on a projection's progress.

/** Also matches the variant's own stream. */
export const gamesOfVariant = (name: string): StreamFilter => ({
  type: 'GameCreated',
  path: ['variant', 'name'],
  value: name,
  orStream: variantStream(name),
});

/** Includes games that the player joined and then left. */
export const gamesOfPlayer = (id: string): StreamFilter => ({ type: 'PlayerJoined', path: ['playerId'], value: id });
