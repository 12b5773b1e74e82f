import { Throttle } from './throttle';

it('takes large batches and no pause while nobody plays', () => {
  const throttle = new Throttle(0);
  expect([throttle.batchEvents, throttle.after(0, 100), throttle.batchEvents]).toEqual([1500, 0, 10_000]);
});

it('pauses six times as long as it works beside busy play, and does not count the pause as work', () => {
  const throttle = new Throttle(0);
  expect([throttle.after(50, 30), throttle.after(200, 30 + 180 + 40), throttle.batchEvents]).toEqual([180, 240, 1500]);
});

it('hardly pauses for one slow game, but keeps its batches small until play has stopped for a while', () => {
  const throttle = new Throttle(0);
  expect(throttle.after(1, 1000)).toBe(150);
  expect([throttle.after(0, 5000), throttle.batchEvents]).toEqual([0, 1500]);
  expect([throttle.after(0, 11_000), throttle.batchEvents]).toEqual([0, 10_000]);
});
