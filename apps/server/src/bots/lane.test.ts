import { Lane } from './lane';

let started, finish, thread, lane;
beforeEach(() => {
  jest.useFakeTimers();
  started = [];
  thread = {
    think: (task, limitMs) => new Promise((resolve) => (started.push([task, limitMs()]), (finish = resolve))),
    hurry: jest.fn(),
    close: jest.fn(),
  };
  lane = new Lane([thread], 25);
});
afterEach(() => jest.useRealTimers());

const run = (task, job = {}) => lane.run({ task, limitMs: (waited) => waited, patienceMs: 1000, ...job });
const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
const names = () => started.map(([task]) => task);
async function finishOne() {
  await pass();
  finish();
  await pass();
}

it('takes the job with the least patience left, and tells it how long it has waited', async () => {
  for (const [task, patienceMs] of Object.entries({ first: 0, patient: 5000, old: 1000 }))
    void run(task, { patienceMs });
  await pass(600);
  void run('young', { patienceMs: 500 });
  for (let n = 0; n < 3; n++) await finishOne();
  expect(started).toEqual([
    ['first', 0],
    ['old', 600],
    ['young', 0],
    ['patient', 600],
  ]);
});

it('keeps paced jobs apart, and lets others through between them', async () => {
  void run('one', { paced: true });
  void run('two', { paced: true });
  await finishOne();
  void run('person', { patienceMs: 9000 });
  await finishOne();
  await pass(24);
  expect(names()).toEqual(['one', 'person']);
  await pass(1);
  expect(names()).toEqual(['one', 'person', 'two']);
});

it('hurries the job in progress only for one that insists and is still waiting', async () => {
  void run('served at once', { patienceMs: 10, insists: true });
  void run('polite', { patienceMs: 10 });
  void run('on the clock', { patienceMs: 100, insists: true });
  await pass(99);
  expect(thread.hurry).not.toHaveBeenCalled();
  await pass(1);
  expect(thread.hurry).toHaveBeenCalledTimes(1);
});

it('refuses what is waiting when it closes, and what comes later', async () => {
  void run('running');
  const waiting = run('waiting').catch(({ code }) => code);
  await lane.close();
  expect([await waiting, await run('late').catch(({ code }) => code)]).toEqual(['unavailable', 'unavailable']);
});
