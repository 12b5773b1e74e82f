import { LookupCache } from './lookup-cache';

it('loads a key once for callers who ask together', async () => {
  const [cache, load] = [new LookupCache(), jest.fn().mockResolvedValue('Ada')];
  expect(await Promise.all([cache.get('a', load), cache.get('a', load)])).toEqual(['Ada', 'Ada']);
  expect(load).toHaveBeenCalledTimes(1);
});

it('keeps null, but neither a failure nor undefined', async () => {
  const cache = new LookupCache();
  await expect(cache.get('a', () => Promise.reject(new Error('away')))).rejects.toThrow('away');
  expect(await cache.get('a', async () => undefined)).toBeUndefined();
  expect(await cache.get('a', async () => null)).toBeNull();
  expect(await cache.get('a', async () => 'Ada')).toBeNull();
});

it('does not let a slow answer restore an entry that was deleted meanwhile', async () => {
  const cache = new LookupCache();
  let answer;
  const slow = cache.get('a', () => new Promise((resolve) => (answer = resolve)));
  cache.invalidate('a');
  answer('old');
  await slow;
  expect(await cache.get('a', async () => 'new')).toBe('new');
});

it('drops the oldest entries when it is full', async () => {
  const cache = new LookupCache();
  for (let key = 0; key <= 50_000; key++) void cache.get(String(key), async () => 'first');
  expect(await cache.get('50000', async () => 'again')).toBe('first');
  expect(await cache.get('0', async () => 'again')).toBe('again');
});
