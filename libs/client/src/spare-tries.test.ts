import { SPARE_TRY_MS, withSpareTries } from './spare-tries';

/** Each try is answered with its number after its delay, or never. */
async function race(delays, until = Infinity) {
  jest.useFakeTimers();
  try {
    const signals = [];
    const send = (signal) =>
      new Promise((resolve, reject) => {
        const number = signals.push(signal) - 1;
        signal.addEventListener('abort', () => reject(signal.reason));
        if (delays[number]) setTimeout(resolve, delays[number], number);
      });
    const winner = withSpareTries(send, new AbortController().signal, performance.now() + until);
    await jest.advanceTimersByTimeAsync(SPARE_TRY_MS * 10);
    return { winner: await winner, aborted: signals.map(({ aborted }) => aborted) };
  } finally {
    jest.useRealTimers();
  }
}

it('sends a prompt request once', async () => {
  expect(await race([2000])).toEqual({ winner: 0, aborted: [false] });
});

it('lets a slow first try finish', async () => {
  expect(await race([6000, 6000, 6000])).toEqual({ winner: 0, aborted: [false, true, true] });
});

it('replaces lost tries until one is answered', async () => {
  expect(await race([null, null, 10])).toEqual({ winner: 2, aborted: [true, true, false] });
});

it('starts no spare past its limit', async () => {
  expect(await race([6000, 10], 0)).toEqual({ winner: 0, aborted: [false] });
});
