import { KeySet } from './key-set';

it('knows every key that it was given, however often it has grown', () => {
  const set = new KeySet();
  const keys = Array.from({ length: 5000 }, (_, index) => `game/${index}`);
  expect(keys.filter((key) => set.add(key))).toEqual(keys);
  expect(keys.filter((key) => set.add(key))).toEqual([]);
});
