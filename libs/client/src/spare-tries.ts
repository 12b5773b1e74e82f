import { RequestTimer } from './waiting';

/** Longer than a slow network's round trip, and short enough for a player whose clock runs. */
export const SPARE_TRY_MS = 2500;

/**
 * The outcome of whichever try settles first. A lost request and a slow one look alike, so the first try is left to
 * run, and beside it a spare is started, and replaced for as long as neither answers.
 *
 * `until` is the latest start of a spare, by `performance.now()`. Aborting `signal` aborts the winner too.
 */
export async function withSpareTries<T>(
  send: (signal: AbortSignal) => Promise<T>,
  signal: AbortSignal,
  until: number,
): Promise<T> {
  const first = new RequestTimer(signal);
  let spare: RequestTimer | undefined;
  let interval: ReturnType<typeof setInterval> | undefined;
  const winner = await new Promise<{ own: RequestTimer; outcome: Promise<T> }>((resolve) => {
    const start = (own: RequestTimer): void => {
      const outcome = send(own.signal);
      const settle = (): void => {
        // A spare that was replaced fails only because it was aborted.
        if (own === first || own === spare) resolve({ own, outcome });
      };
      outcome.then(settle, settle);
    };
    start(first);
    interval = setInterval(() => {
      if (performance.now() >= until) return;
      spare?.close();
      start((spare = new RequestTimer(signal)));
    }, SPARE_TRY_MS);
  });
  clearInterval(interval);
  (winner.own === first ? spare : first)?.close();
  return winner.outcome;
}
