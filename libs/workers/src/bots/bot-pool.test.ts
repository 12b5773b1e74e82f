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

const move = (allowanceMs) => pool.move({}, { hasHuman: true, allowanceMs });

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
