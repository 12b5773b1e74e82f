import type { StreamFilter } from '@outflank/event-store';
import { variantStream } from '@outflank/variants';

// Each has its index on the log itself, so that neither depends on how far a projection has come.

/** Also matches the variant's own stream. */
export const gamesOfVariant = (name: string): StreamFilter => ({
  type: 'GameCreated',
  path: ['variant', 'name'],
  value: name,
  orStream: variantStream(name),
});

/** Also those in which the player has left the seat again. */
export const gamesOfPlayer = (id: string): StreamFilter => ({ type: 'PlayerJoined', path: ['playerId'], value: id });
