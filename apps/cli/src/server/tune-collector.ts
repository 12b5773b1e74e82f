import { setFlagsFromString } from 'node:v8';

/** V8 reads both of these at each collection, so they may be set in a running process. */
export function tuneCollector(): void {
  // Requests that wait for a commit look long-lived to V8, which would then make all later ones in its old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // It would otherwise collect in full whenever the heap has grown by a tenth, and each time delay hundreds of moves.
  setFlagsFromString('--heap-growing-percent=120');
}
