import type { GameState } from '@outflank/games';

/** For changes outside the log. The tag of one player's name, or one game's or tournament's label, is just its id. */
export const ANY_PLAYER = 'any player';
export const ANY_LABEL = 'any label';

export const nameTagsOf = ({ id, seats }: Pick<GameState, 'id' | 'seats'>): string[] =>
  [id, ...Object.values(seats).map((holder) => holder?.id)].flatMap((each) => each ?? []);
