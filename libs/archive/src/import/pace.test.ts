import { Pace } from './pace';

it('takes large batches and no rest while nobody plays', () => {
  const pace = new Pace(0);
  expect([pace.batchEvents, pace.after(0, 100), pace.batchEvents]).toEqual([1500, 0, 10_000]);
});

it('rests six times as long as it works beside busy play, and does not count the rest as work', () => {
  const pace = new Pace(0);
  expect([pace.after(50, 30), pace.after(200, 30 + 180 + 40), pace.batchEvents]).toEqual([180, 240, 1500]);
});

it('hardly rests for one slow game, but keeps its batches small until play has stopped for a while', () => {
  const pace = new Pace(0);
  expect(pace.after(1, 1000)).toBe(150);
  expect([pace.after(0, 5000), pace.batchEvents]).toEqual([0, 1500]);
  expect([pace.after(0, 11_000), pace.batchEvents]).toEqual([0, 10_000]);
});
