import { Refused } from '@outflank/rules';

const PREFIX = 'game/';

export const gameStream = (id: string): string => PREFIX + id;

/** Null for a stream of another kind. */
export const gameIdOf = (stream: string): string | null =>
  stream.startsWith(PREFIX) ? stream.slice(PREFIX.length) : null;

export function noSuchGame(): Refused {
  return new Refused({ code: 'not-found', detail: 'No game has this id. GET /v1/games lists them.' });
}
