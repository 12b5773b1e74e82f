import { formatCount } from '@outflank/records';
import { Presets, SingleBar } from 'cli-progress';
import { pluralize, warn } from './terminal';

export type ShowProgress = (done: number, waiting?: boolean) => void;

const canDrawBar = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

/** Draws a bar on standard error while `work` runs, if that is a terminal, and erases it afterwards. */
export async function withProgress<T>(
  total: number,
  work: (show: ShowProgress) => Promise<T>,
  describe = (done: number): string => `${formatCount(done)} of ${pluralize(total, 'game')}`,
): Promise<T> {
  const bar = new SingleBar({ format: '{bar} {text}', barsize: 30, clearOnComplete: true }, Presets.shades_classic);
  let first: { done: number; at: number } | undefined;
  const timeLeft = (done: number): string => {
    // Timed from the first progress report, since time spent loading or waiting would distort the estimate.
    if (done > 0) first ??= { done, at: performance.now() };
    if (!first || done <= first.done) return '';
    const seconds = Math.ceil(((total - done) * (performance.now() - first.at)) / (done - first.done) / 1000);
    return `, about ${seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
  };
  if (canDrawBar()) bar.start(total, 0, { text: describe(0) });
  try {
    return await work((done, waiting) =>
      bar.update(done, { text: describe(done) + (waiting ? ', waiting for a node' : timeLeft(done)) }),
    );
  } finally {
    bar.stop();
  }
}

const LINE_EVERY_MS = 5000;

/** Where no bar can be drawn, prints at most one of the given lines every few seconds. */
export function throttledLines(): (line: string) => void {
  let printedAt = performance.now();
  return (line) => {
    if (canDrawBar() || performance.now() - printedAt < LINE_EVERY_MS) return;
    printedAt = performance.now();
    warn(line);
  };
}

/** For work that goes through the log: a bar on a terminal, and an occasional line anywhere else. */
export function withEventProgress<T>(
  verb: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
  unit = 'events',
): Promise<T> {
  const printLine = throttledLines();
  let text = '';
  const reporter = (show: ShowProgress) => (done: number, total: number) => {
    text = `${formatCount(done)} of ${formatCount(total)} ${unit}`;
    show(done / (total || 1));
    printLine(`${verb} ${text}.`);
  };
  return withProgress(
    1,
    (show) => work(reporter(show)),
    () => text,
  );
}
