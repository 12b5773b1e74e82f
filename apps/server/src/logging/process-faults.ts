import type { Log } from './log';

/** Node would print these over many lines, with every property of the error. */
export function logProcessFaults(log: Log): void {
  process.removeAllListeners('warning').on('warning', ({ name, message }) => log.warn(`${name}: ${message}`, 'Node'));
  process.on('uncaughtException', (error: unknown) => {
    log.fatal(
      'The server stops on an error that nothing caught.',
      error instanceof Error ? error : String(error),
      'Node',
    );
    process.exit(1);
  });
}
