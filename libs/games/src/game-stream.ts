import { Refused, type Setup } from '@outflank/rules';
import { v4 as randomId, v7 as orderedId } from 'uuid';

const PREFIX = 'game/';

/** An ordered id says much about its neighbours', and an unlisted game's id is all that keeps strangers out. */
export const newGameId = ({ listed }: Pick<Setup, 'listed'> = {}): string =>
  listed === false ? randomId() : orderedId();

export const gameStream = (id: string): string => PREFIX + id;

/** Null for a stream of another kind. */
export const gameIdOf = (stream: string): string | null =>
  stream.startsWith(PREFIX) ? stream.slice(PREFIX.length) : null;

export function noSuchGame(): Refused {
  return new Refused({ code: 'not-found', detail: 'No game has this id. GET /v1/games lists them.' });
}
