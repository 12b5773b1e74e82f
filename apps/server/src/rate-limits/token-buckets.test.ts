import { TokenBuckets, MAX_KEYS } from './token-buckets';

const RATE = { what: 'things', burst: 3, perMinute: 60, perMove: 0.5 };

function takeAll(buckets, key, now) {
  let taken = 0;
  for (; buckets.waitMs(key, now) === 0; taken++) buckets.take(key, now);
  return taken;
}

it('allows a burst, then the rate, and saves up no more than a burst', () => {
  const buckets = new TokenBuckets(RATE);
  expect([takeAll(buckets, 'a', 0), buckets.waitMs('a', 400), takeAll(buckets, 'b', 0)]).toEqual([3, 600, 3]);
  expect([takeAll(buckets, 'a', 2000), takeAll(buckets, 'a', 1e9)]).toEqual([2, 3]);
});

it('gives back for moves, up to a burst', () => {
  const buckets = new TokenBuckets(RATE, 2);
  const afterMoves = (moves) => {
    for (let move = 0; move < moves; move++) buckets.creditMove('a');
    return takeAll(buckets, 'a', 0);
  };
  expect([0, 1, 1, 1000].map(afterMoves)).toEqual([6, 0, 1, 6]);
});

it('forgets idle keys beyond its bound, but not one that keeps asking', () => {
  const buckets = new TokenBuckets(RATE);
  for (const key of ['idle', 'busy']) takeAll(buckets, key, 0);
  for (let key = 0; key < MAX_KEYS; key++) {
    buckets.take(String(key), 0);
    buckets.waitMs('busy', 0);
  }
  expect([buckets.waitMs('idle', 0), buckets.waitMs('busy', 0)]).toEqual([0, 1000]);
});
