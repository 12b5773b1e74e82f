import { isEvent, type EventLike } from '@outflank/client';

/** A placement is one square, and every other move begins with a word: `swap`, `wall c3` or `pass`. */
export const isPlacement = (move: string): boolean => /^[a-z]\d+$/.test(move);

export const squaresOf = (move: string | undefined): string[] => move?.split(' ').filter(isPlacement) ?? [];

export const verbOf = (move: string): string | undefined => (isPlacement(move) ? undefined : move.split(' ', 1)[0]);

/** What rules put on squares in these events. Of several changes to one square, the last counts. */
export const changesIn = (events: readonly EventLike[]): Map<string, string> =>
  new Map(
    events
      .flatMap((event) => (isEvent(event, 'SquaresChanged') ? event.data.changes : []))
      .map(({ square, to }) => [square, to]),
  );
