// The slowest move under cards that make the search as long as it can be, each as costly as the limit allows.
// Usage: npm run build && node libs/santorini/test/cards-benchmark.js
const { join } = require('node:path');

const built = (library) => require(join(__dirname, '../../../dist/libs', library, 'src'));
const { Catalogue, Match, resolveVariant } = built('rules');
const { santorini } = built('santorini');

const catalogue = new Catalogue([santorini]);

/** Holds, after as much work as `size` asks for. */
const slowTruth = (size) => {
  const loops = (count, list) => Array(count).fill(`${list}.all(s, height(s) + distance(s, target) >= 0)`);
  const nested = Array(Math.floor(size / 150)).fill('spaces.all(a, spaces.all(s, height(s) + distance(s, a) >= 0))');
  return [
    'true',
    ...nested,
    ...loops(Math.floor((size % 150) / 6), 'spaces').slice(0, 12),
    ...loops(size % 6, 'corners'),
  ].join(' && ');
};

/** Bans every build but one in the far corner, so that most ways to play the turn are tried and fail. */
const bans = (whose, size) => [{ of: 'build', whose, when: `${slowTruth(size)} && space != e1` }];
const own = (turn) => (size) => ({ turn, bans: bans('holder', size) });
const binding = (size) => ({ seat: 'white', bans: bans('enemy', size) });
const [step, build] = [{ must: 'step' }, { must: 'build' }];
const walk = { may: 'step', by: 'myWorkers', level: true, times: 'any' };

const CASES = [
  ['the usual turn', own([step, build])],
  ['three steps', own([step, { may: 'step', times: 2 }, build])],
  ['five steps', own([{ ...step, times: 5 }, build])],
  [
    'three builds',
    (size) => ({
      turn: [step, build, build, build],
      bans: [{ of: 'build', when: `${slowTruth(size)} && size(built) == 2 && space != e1` }],
    }),
  ],
  ['a walk by both workers', own([step, walk, build])],
  ['a walk, against persephone', own([step, { ...walk, by: undefined, level: false }, build]), 'persephone'],
  ...['hermes', 'triton', 'prometheus'].map((god) => [`a ban on ${god}`, binding, god]),
];

/** The processor time for opening the first turn, making a move in it and listing the next. */
function timeOf({ value: variant }) {
  const created = Match.create(catalogue, variant).take({ type: 'Join', actor: null });
  const before = process.cpuUsage();
  const match = created.take({ type: 'Join', actor: null });
  if (match.game.turn) void match.play(match.choices[0]).view;
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

for (const [name, fieldsOf, god] of CASES) {
  const variantOf = (size, domes, run = 0) => {
    const card = { summary: `Run ${run}, which shares no search with another.`, seat: 'blue', ...fieldsOf(size) };
    const rival = god && { [god]: { seat: card.seat === 'blue' ? 'white' : 'blue' } };
    const start = { domes, workers: { blue: ['b4', 'b3'], white: ['a5', 'e5'] } };
    return resolveVariant(
      catalogue,
      { gameType: 'santorini', rules: { 'rule:x': card, 'start-position': start, ...rival } },
      new Map(),
    );
  };
  let size = 0;
  for (let more = 1024; more >= 1; more /= 2) if (variantOf(size + more, []).ok) size += more;
  // With a dome on e1 no turn can be finished, which takes the whole search to show.
  const times = [[], ['e1']].map((domes) =>
    Math.min(...[1, 2, 3, 4, 5, 6].map((run) => timeOf(variantOf(size, domes, run)))),
  );
  console.log(`${name.padEnd(28)} size ${String(size).padStart(4)}  ms: ${times.map((ms) => ms.toFixed(1)).join(' ')}`);
}
