import { fileInMemory } from '@outflank/records';
import fc from 'fast-check';
import { entriesIn, faultAt, gameAt, imported, recordsIn, WIPEOUT } from '../../test/notations';

function header({ games = 0, names = 0, side = 8, puzzles = 0 }) {
  const bytes = Buffer.from([20, 25, 1, 30, 0, 0, 0, 0, 0, 0, 0, 0, side, puzzles, 22, 0]);
  bytes.writeUInt32LE(games, 4);
  bytes.writeUInt16LE(names, 8);
  bytes.writeUInt16LE(1999, 10);
  return bytes;
}

const CODES = WIPEOUT.map(([column, row]) => 10 * Number(row) + ' abcdefgh'.indexOf(column));
const game = ({ codes = CODES, score = 64, white = 1 } = {}) =>
  Buffer.concat([Buffer.from([0, 0, 0, 0, white, 0, score, score, ...codes])], 68);
const archive = (...games) => Buffer.concat([header({ games: games.length }), ...games]);
const nameFile = (width, ...names) =>
  Buffer.concat([
    header({ names: names.length }),
    ...names.map((name) => Buffer.concat([Buffer.from(name, 'latin1')], width)),
  ]);
const beside = (...players) => [
  fileInMemory('wthor.jou', nameFile(20, ...players)),
  fileInMemory('WTHOR.TRN', nameFile(26, 'Open')),
];
const NAMES = beside('Ada', 'Bö');

it('reads a game with its names, its year and its score', () => {
  expect(recordsIn(archive(game()), NAMES)).toMatchObject([
    {
      rules: {},
      moves: WIPEOUT,
      players: { black: 'Ada', white: 'Bö' },
      site: 'WTHOR',
      tournament: 'Open',
      playedOn: '1999',
      result: { text: '64-0', winner: 'black', score: { black: 64, white: 0 } },
    },
  ]);
});

it('does not take the names of one folder for those of another', () => {
  const blackIn = (names) => recordsIn(archive(game()), names)[0].players.black;
  expect([NAMES, beside('Cy', 'Di'), NAMES].map(blackIn)).toEqual(['Ada', 'Cy', 'Ada']);
});

it('reads games that lie across chunks', () => {
  const records = recordsIn(archive(...Array(2000).fill(game())), NAMES);
  expect(records.map(({ moves }) => moves.join())).toEqual(Array(2000).fill(WIPEOUT.join()));
});

it('warns of names that are missing, and keeps the games', () => {
  expect(imported(archive(game()))).toMatchObject({ games: [{}], warnings: [/JOU/, /TRN/].map(expect.stringMatching) });
  expect(entriesIn(archive(game({ white: 9 })), NAMES)).toMatchObject([{ kind: 'game' }, { kind: 'warning' }]);
});

it('knows a file of names as a companion', () => {
  expect(entriesIn(nameFile(20, 'Ada'))).toEqual([{ kind: 'companion' }]);
});

it('rejects a short file whole, wherever it is cut', () => {
  const whole = archive(game(), game());
  for (let length = 1; length < whole.length; length++)
    expect(entriesIn(whole.subarray(0, length), NAMES)).toEqual([faultAt(null, null, 'cut off')]);
});

it.each([
  [{ games: 1, side: 10 }, '10 by 10'],
  [{ games: 1, puzzles: 1 }, 'puzzles'],
])('refuses a file with the header %j', (fields, words) => {
  expect(entriesIn(Buffer.concat([header(fields)], 200))).toEqual([faultAt(null, null, words)]);
});

it('rejects a damaged game alone', () => {
  expect(entriesIn(archive(game({ codes: [56, 0, 64] }), game({ score: 65 }), game()), NAMES)).toEqual([
    faultAt(1, null, 'Move 2 has the code 0'),
    faultAt(2, null, 'score is 65'),
    gameAt(3, null),
  ]);
});

it('reports any damage, and never throws', () => {
  const damage = fc.array(fc.tuple(fc.nat(151), fc.nat(255)), { maxLength: 6 });
  const survives = (changes) => {
    const bytes = archive(game(), game());
    for (const [at, byte] of changes) bytes[at] = byte;
    expect(Object.values(imported(bytes)).flat()).not.toEqual([]);
  };
  fc.assert(fc.property(damage, survives), { seed: 6, numRuns: 200 });
});
