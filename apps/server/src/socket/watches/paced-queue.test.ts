import { PacedQueue } from './paced-queue';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** Each item is its cost in milliseconds, and its name. */
function queueOf() {
  const done: string[] = [];
  const queue = new PacedQueue<readonly [number, string], string>(async ([[ms, name]]) => {
    await new Promise((resolve) => setTimeout(resolve, ms));
    done.push(name);
  });
  const add = (count: number, ms: number, lane: string): void => {
    for (let i = 0; i < count; i++) queue.add([ms, lane], lane);
  };
  return { queue, add, count: (lane: string) => done.filter((name) => name === lane).length };
}

it('does a little work with no pause, and much work in a quarter of the time', async () => {
  const { add, count } = queueOf();
  add(1000, 10, 'moves');
  await jest.advanceTimersByTimeAsync(50);
  expect(count('moves')).toBe(5);
  await jest.advanceTimersByTimeAsync(4000);
  expect(count('moves')).toBeCloseTo(105, -1);
});

it('shares the time between lanes, whatever their items cost and however late they come', async () => {
  const { add, count } = queueOf();
  add(1000, 10, 'moves');
  await jest.advanceTimersByTimeAsync(4000);
  const before = count('moves');
  add(1000, 50, 'shared');
  await jest.advanceTimersByTimeAsync(8000);
  expect(count('moves') - before).toBeCloseTo(100, -1);
  expect(count('shared')).toBeCloseTo(20, -1);
});

it('works once on an item in two lanes, and on none after it has stopped', async () => {
  const { queue, add, count } = queueOf();
  const item = [100, 'twice'] as const;
  for (const lane of ['moves', 'other']) queue.add(item, lane);
  await jest.advanceTimersByTimeAsync(110);
  add(1, 10, 'late');
  await queue.stop();
  await jest.advanceTimersByTimeAsync(1000);
  expect([count('twice'), count('late')]).toEqual([1, 0]);
});
