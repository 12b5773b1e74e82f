import { isUnavailable } from '@outflank/database';

/** Goes on past one game's fault, but stops at a shutdown or a database outage. */
export async function forEachGame<T>(
  games: Iterable<T>,
  stopping: AbortSignal,
  work: (game: T) => Promise<unknown>,
  onFault: (game: T, error: unknown) => void,
): Promise<void> {
  for (const game of games) {
    if (stopping.aborted) return;
    await work(game).catch((error: unknown) => {
      if (isUnavailable(error)) throw error;
      onFault(game, error);
    });
  }
}
