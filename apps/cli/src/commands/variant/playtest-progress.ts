import { Presets, SingleBar } from 'cli-progress';

export type ShowProgress = (played: number, waiting?: boolean) => void;

/** Draws a bar on standard error while `work` runs, if that is a terminal, and leaves no trace of it. */
export async function withProgress<T>(games: number, work: (show: ShowProgress) => Promise<T>): Promise<T> {
  const bar = new SingleBar(
    { format: '{bar} {value} of {total} games{note}', barsize: 30, clearOnComplete: true },
    Presets.shades_classic,
  );
  let first: { played: number; at: number } | undefined;
  const noteOn = (played: number): string => {
    // From the first games on, since neither loading nor waiting says how fast they go.
    if (played > 0) first ??= { played, at: performance.now() };
    if (!first || played <= first.played) return '';
    const seconds = Math.ceil(((games - played) * (performance.now() - first.at)) / (played - first.played) / 1000);
    return `, about ${seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
  };
  if (process.env.TERM !== 'dumb') bar.start(games, 0, { note: '' });
  try {
    return await work((played, waiting) =>
      bar.update(played, { note: waiting ? ', waiting for a node' : noteOn(played) }),
    );
  } finally {
    bar.stop();
  }
}
