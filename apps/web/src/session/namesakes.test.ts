import { namesakes } from './namesakes';

const among = (...names: (string | null)[]) => [...namesakes(names.map((name, at) => ({ id: `p${at}`, name })))];

test.each([
  ['Ada', 'ada'],
  ['Zoë', 'Zoe'],
  ['Jo Ann', 'Jo-Ann'],
  ['Bill', 'BiIl'],
  ['Anna', '\u0410nn\u0430'],
  [null, 'Anonymous'],
])('%s and %s look alike', (first, second) => {
  expect(among(first, 'Cy', second)).toEqual(['p0', 'p2']);
});

test('nobody is their own namesake, and empty seats and bots have none', () => {
  const ada = { id: 'a', name: 'Ada' };
  expect(namesakes([ada, ada, null, { id: null }, { id: null }, { id: 'b', name: 'Adam' }]).size).toBe(0);
});
