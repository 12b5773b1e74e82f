import { PasswordQueue } from './password-queue';

it('runs at most two at once, refuses the 201st, and has room again after failures', async () => {
  const queue = new PasswordQueue();
  let [running, most] = [0, 0];
  const work = async () => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    throw new Error('wrong');
  };
  const errors = await Promise.all(Array.from({ length: 201 }, () => queue.run(work).catch((error) => error)));

  expect(most).toBeLessThanOrEqual(2);
  expect(errors.filter(({ message }) => message === 'wrong')).toHaveLength(200);
  expect(errors[200]).toMatchObject({ code: 'rate-limited', fields: { retryAfter: 5 } });
  expect(await queue.run(async () => 'done')).toBe('done');
});
