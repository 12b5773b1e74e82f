import { getEventListeners } from 'node:events';
import { RequestTimer } from './waiting';

it('aborts any number of requests through one listener, but none that was released', () => {
  const caller = new AbortController();
  const [released, ...open] = Array.from({ length: 20 }, () => new RequestTimer(caller.signal));
  released.release();
  expect(getEventListeners(caller.signal, 'abort')).toHaveLength(1);
  caller.abort();
  expect([released.signal.aborted, open.every(({ signal }) => signal.aborted)]).toEqual([false, true]);
  expect(new RequestTimer(caller.signal).signal.aborted).toBe(true);
});

it("leaves nothing on the caller's signal, and listens again for a later request", () => {
  const caller = new AbortController();
  new RequestTimer(caller.signal).close();
  expect(getEventListeners(caller.signal, 'abort')).toEqual([]);
  const later = new RequestTimer(caller.signal);
  caller.abort();
  expect(later.signal.aborted).toBe(true);
});
