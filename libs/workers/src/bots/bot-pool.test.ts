import { createCatalogue } from '@outflank/catalogue';
import { WorkerThread } from '../pool/worker-thread';
import { BotPool } from './bot-pool';

let pool, limits, finish;
beforeEach(() => {
  jest.useFakeTimers();
  limits = [];
  jest.spyOn(WorkerThread.prototype, 'load').mockResolvedValue();
  jest
    .spyOn(WorkerThread.prototype, 'call')
    .mockImplementation((_name, { limitMs }) => new Promise((resolve) => (limits.push(limitMs), (finish = resolve))));
  pool = new BotPool(createCatalogue(), { threads: 1 });
});
afterEach(async () => {
  await pool.close();
  jest.useRealTimers();
  jest.restoreAllMocks();
});

const move = (allowanceMs, priority = {}) =>
  pool.move({}, { hasHuman: true, owners: ['ada'], allowanceMs, ...priority });
const ignore = () => undefined;

it("puts neither short clocks nor a backlog ahead of another player's move", async () => {
  for (let n = 0; n < 50; n++) move(40).catch(ignore);
  await jest.advanceTimersByTimeAsync(30);
  void move(Infinity, { owners: ['bo'] });
  finish();
  await jest.advanceTimersByTimeAsync(0);
  expect(limits).toEqual([40, 2000]);
});

it('keeps games between bots and games with people from waiting for each other', async () => {
  for (let n = 0; n < 2; n++) move(40, { hasHuman: false }).catch(ignore);
  await jest.advanceTimersByTimeAsync(60_000);
  const finishBotsOnly = finish;
  for (let n = 0; n < 2; n++) move(Infinity).catch(ignore);
  await jest.advanceTimersByTimeAsync(0);
  finishBotsOnly();
  await jest.advanceTimersByTimeAsync(0);
  expect(limits).toEqual([40, 2000, 10]);
});

it("starts a hint at once beside another caller's reviews", async () => {
  const caller = (id) => ({ id, signal: new AbortController().signal });
  for (let n = 0; n < 8; n++) pool.review({}, caller('ada')).catch(ignore);
  void pool.hint({}, caller('bo'));
  await jest.advanceTimersByTimeAsync(0);
  expect(limits).toEqual([20_000, 5000]);
});

it("takes a move's wait out of its time, but leaves it a quarter", async () => {
  for (const allowanceMs of [Infinity, 1000, 1000]) void move(allowanceMs);
  for (const ms of [600, 300]) {
    await jest.advanceTimersByTimeAsync(ms);
    finish();
    await jest.advanceTimersByTimeAsync(0);
  }
  expect(limits).toEqual([2000, 400, 250]);
});

it('refuses a waiting move as unavailable when it closes, and a later one', async () => {
  void move(Infinity);
  const waiting = move(Infinity).catch(({ code }) => code);
  await pool.close();
  expect([await waiting, await move(Infinity).catch(({ code }) => code)]).toEqual(['unavailable', 'unavailable']);
});
