import { setImmediate as nextTurn } from 'node:timers/promises';
import { WakeQueue } from './wake-queue';

it('wakes many followers over several turns, each once and in order', async () => {
  const [queue, woken] = [new WakeQueue(), []];
  const followers = Array.from({ length: 450 }, (_, index) => () => woken.push(index));
  for (const wake of [...followers, ...followers]) queue.add(wake, 1);
  await nextTurn();
  expect(woken).toHaveLength(200);
  while (woken.length < followers.length) await nextTurn();
  await nextTurn();
  expect(woken).toEqual([...followers.keys()]);
});

it('wakes fewer in a turn when each has more events to take', async () => {
  const [queue, woken] = [new WakeQueue(), []];
  for (const events of [150, 50, 900, 1]) queue.add(() => woken.push(events), events);
  await nextTurn();
  expect(woken).toEqual([150, 50]);
  await nextTurn();
  expect(woken).toEqual([150, 50, 900]);
});
