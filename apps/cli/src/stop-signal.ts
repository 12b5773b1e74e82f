import { EXIT } from './failure';
import { warn } from './terminal';

const EXIT_WITHIN_SECONDS = 28;

let requested: Promise<NodeJS.Signals> | undefined;

/**
 * Takes over the signals that would end the process at once, and resolves on the first of them.
 * Repeats are ignored, because one Ctrl-C under `npm start` arrives twice; a deadline bounds the wait instead.
 */
export function stopSignal(): Promise<NodeJS.Signals> {
  requested ??= new Promise<NodeJS.Signals>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  }).then((signal) => {
    setTimeout(forceExit, EXIT_WITHIN_SECONDS * 1000).unref();
    return signal;
  });
  return requested;
}

/** A signal that is aborted when the process is asked to stop. */
export function abortOnStop(outcome = 'Interrupted'): AbortSignal {
  const controller = new AbortController();
  void stopSignal().then((signal) => controller.abort(new Error(`${outcome} by ${signal}.`)));
  return controller.signal;
}

function forceExit(): never {
  warn(`error: Could not stop cleanly within ${EXIT_WITHIN_SECONDS} s.`);
  process.exit(EXIT.failed);
}
