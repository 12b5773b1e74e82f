import { isEvent } from '../types';

/** Reversi's events have no `move` field, since a move is just the square of its disc. */
export const reversiMoveIn = (event: { readonly type: string }): string | undefined =>
  isEvent(event, 'DiscPlaced') ? event.data.square : undefined;
