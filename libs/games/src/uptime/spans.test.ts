import { blocksAt, lostIn, MAX_STALL_MS } from './spans';

const span = (node, since, until, state = 'gone', plugins = []) => ({
  node,
  since,
  until,
  state,
  plugins,
  stallingSince: null,
  lastBlock: null,
});
const TURN = { since: 1000, until: 100_000 };

it.each([
  ['one node that kept running', [span('a', 0, 99_900, 'running')], 0],
  ['no record at all', [], 99_000],
  ['a restart', [span('a', 0, 5000), span('b', 9000, 100_000, 'running')], 4000],
  ['two restarts', [span('a', 0, 5000), span('b', 6000, 7000), span('c', 9000, 100_000, 'running')], 3000],
  ['an outage that began before the turn', [span('a', 0, 500), span('b', 3000, 100_000, 'running')], 2000],
  ['nodes that overlapped', [span('a', 0, 5000), span('b', 4000, 100_000, 'running')], 0],
  ['a node that died beside another', [span('a', 0, 100_000, 'running'), span('b', 0, 5000)], 0],
  ['a long stall of the only node', [span('a', 0, 5000), span('a', 65_000, 100_000, 'running')], 60_000],
  [
    'a stall beside a running node',
    [span('a', 0, 100_000, 'running'), span('b', 0, 5000), span('b', 7000, 100_000, 'running')],
    2000,
  ],
  ['a stall that still lasts', [span('a', 0, 100_000, 'running'), span('b', 0, 97_000, 'stalled')], 3000],
  ['a node that froze for good', [span('a', 0, 100_000, 'running'), span('b', 0, 5000, 'stalled')], MAX_STALL_MS],
  [
    'two nodes that stalled together',
    [span('a', 0, 5000), span('b', 0, 5200), span('a', 7000, 100_000, 'running'), span('b', 7100, 100_000, 'running')],
    2100,
  ],
])('counts the time lost to %s', (_, spans, lost) => {
  expect(lostIn(TURN, spans, [])).toBe(lost);
});

it('counts a node only for the games whose plugins it had', () => {
  const spans = [
    span('a', 0, 5000, 'gone', ['p']),
    span('b', 0, 100_000, 'running'),
    span('c', 8000, 100_000, 'running', ['p']),
  ];
  expect([lostIn(TURN, spans, ['p']), lostIn(TURN, spans, [])]).toEqual([3000, 0]);
});

it('lets a node that keeps stalling hold the clocks no longer than one stall can', () => {
  const sick = Array.from({ length: 40 }, (_, n) => ({
    ...span('b', 7000 + 2000 * n, 7000 + 2000 * n),
    stallingSince: 5000,
  }));
  expect(lostIn(TURN, [span('a', 0, 100_000, 'running'), span('b', 0, 5000), ...sick], [])).toBe(MAX_STALL_MS);
});

it('counts a brief block only for a deadline that fell in it', () => {
  const spans = [{ ...span('a', 0, 100_000, 'running'), lastBlock: { since: 9000, until: 9600 } }];
  const lostBy = (deadline) => lostIn(TURN, spans, [], blocksAt(deadline, spans));
  expect([8900, 9300, 9610, 9900].map(lostBy)).toEqual([0, 600, 600, 0]);
});
