import { LookupCache } from './lookup-cache';

const cacheOf = (load) => new LookupCache(load, () => true);

it('loads a key once for callers who ask together', async () => {
  const load = jest.fn().mockResolvedValue('Ada');
  const cache = cacheOf(load);
  expect(await Promise.all([cache.get('a'), cache.get('a')])).toEqual(['Ada', 'Ada']);
  expect(load).toHaveBeenCalledTimes(1);
});

it('keeps null, but neither a failure nor undefined', async () => {
  const load = jest.fn().mockRejectedValueOnce(new Error('away')).mockResolvedValueOnce(undefined);
  const cache = cacheOf(load.mockResolvedValueOnce(null).mockResolvedValue('Ada'));
  await expect(cache.get('a')).rejects.toThrow('away');
  expect([await cache.get('a'), await cache.get('a'), await cache.get('a')]).toEqual([undefined, null, null]);
});

it.each([[['a']], ['all' as const]])('does not let a slow answer outlast the invalidation of %j', async (keys) => {
  let answer;
  const load = jest.fn().mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  const cache = cacheOf(load.mockResolvedValue('new'));
  const slow = cache.get('a');
  cache.invalidate(keys);
  answer('old');
  await slow;
  expect([await cache.get('a'), cache.cached('a')]).toEqual(['new', 'new']);
});

it('gives nothing that it holds while it is not current', async () => {
  let isCurrent = true;
  const cache = new LookupCache(jest.fn().mockResolvedValue('new'), () => isCurrent);
  cache.set('a', 'old');
  expect([cache.allCached(['a']), cache.allCached(['a', 'b'])]).toEqual([new Map([['a', 'old']]), undefined]);
  isCurrent = false;
  expect([cache.cached('a'), cache.allCached(['a']), await cache.get('a')]).toEqual([undefined, undefined, 'new']);
});

it('drops the oldest entries when it is full', () => {
  const cache = cacheOf(jest.fn());
  for (let key = 0; key <= 50_000; key++) cache.set(String(key), 'first');
  expect([cache.cached('0'), cache.cached('1'), cache.cached('50000')]).toEqual([undefined, 'first', 'first']);
});
