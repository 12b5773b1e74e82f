import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { entriesIn, faultAt, gameAt, imported, recordsIn } from '../../test/notations';

const text = readFileSync(join(__dirname, '../../test/reported/quest-played-out.json'), 'utf8');
const GAME = JSON.parse(text);
const { moves } = GAME.position;
const withMoves = (entries, more = {}, position = {}) =>
  JSON.stringify({ ...GAME, ...more, position: { moves: entries, ...position } });

it('reads a game, with its pass', () => {
  expect(recordsIn(text)).toMatchObject([
    {
      players: { black: 'Tolvane', white: 'Berrin' },
      ratings: { black: 1600, white: 1580 },
      playedOn: '2025-04-09',
      site: 'questgames.net',
    },
  ]);
  expect(imported(text)).toMatchObject({
    games: [{ game: { ply: 61, result: { reason: 'no-moves' } } }],
    warnings: [],
  });
});

it.each([
  ['one to a line', `${text.trim()}\r\n${text}`],
  ['in a pretty list', JSON.stringify([GAME, GAME], null, 2)],
  ['under `games`', JSON.stringify({ games: [GAME, GAME] })],
])('reads games %s', (_, file) => expect(recordsIn(file)).toEqual([...recordsIn(text), ...recordsIn(text)]));

it('takes a status to be said of the side to move', () => {
  const statuses = fc.constantFrom(
    ['LOSE:RESIGN', 'resigned'],
    ['LOSE:TIMEUP', 'timeout'],
    ['LOSE:DISCONNECT', 'recorded'],
    ['WIN:DISCONNECT', 'recorded'],
  );
  const check = (count, given, [s, reason]) => {
    const startPos = moves.slice(0, Math.min(given, count)).map(({ m }) => m);
    const [record] = recordsIn(
      withMoves([...moves.slice(startPos.length, count), { s, t: 1 }], {}, { startPos: startPos.join('') }),
    );
    expect(record.moves).toHaveLength(count);
    expect(record.opening).toBe(startPos.length === 8 ? 'xot' : undefined);
    expect(record.result).toMatchObject({
      winner: (count % 2 === 0) === s.startsWith('WIN') ? 'black' : 'white',
      reason,
    });
  };
  fc.assert(fc.property(fc.oneof(fc.nat(58), fc.constant(60)), fc.constantFrom(0, 8), statuses, check), {
    seed: 9,
    numRuns: 30,
  });
});

it("takes a score for Black's lead, and refuses one that gives the other winner", () => {
  const [{ winners, score }] = imported(text).games.map(({ game }) => game.result);
  const scored = (lead) => imported(withMoves([...moves, { s: `SCORE:${lead}` }]));
  expect(scored(score.black - score.white)).toMatchObject({ games: [{ game: { result: { winners } } }], warnings: [] });
  expect(scored(score.white - score.black).faults).toEqual([expect.stringContaining('but the board gives')]);
});

it.each([
  ['no status', moves.slice(0, 9)],
  ['an unknown status', [...moves.slice(0, 9), { s: 'ABORT' }]],
  ['a score', [...moves.slice(0, 9), { s: 'SCORE:4' }]],
  ['a status beside a move', [{ m: 'f5', s: 'LOSE:TIMEUP' }]],
  ['a status where a pass is due', [...moves.slice(0, 59), { s: 'LOSE:RESIGN' }]],
])('invents no result for a game that stops early with %s', (_, entries) =>
  expect(entriesIn(withMoves(entries))).toMatchObject([{ record: { result: null } }, { kind: 'warning' }]),
);

it.each(
  [
    [withMoves([{ m: '7776FU' }], { gtype: 'shogi10' }), '`shogi10`'],
    [withMoves([{ m: 'B[ee]' }], { gtype: undefined }), '`b[ee]`'],
    [withMoves(moves, {}, { size: 10 }), 'size is 10'],
    [withMoves(moves, { handicap: '2' }), 'handicap'],
    [withMoves(moves, {}, { startPos: '---XO---' }), 'no list of moves'],
    [withMoves([...moves, { s: 'LOSE:TIMEUP' }]), 'played out'],
    [withMoves(moves, { players: 'Ann' }), '`players`'],
    ['{"gtype":"reversi","games":[{"id":"a","finalStatus":"SCORE:4"}]}', 'list of games'],
    ['{"error":"Game not found"}', 'Game not found'],
    ['{"gtype":}', 'not valid JSON'],
  ].map(([file, words]) => [words, file]),
)('refuses only the game with %s', (words, file) =>
  expect(entriesIn(`${file}\n${text}`)).toEqual([faultAt(1, 1, words), gameAt(2, 2)]),
);

it('reports a cut', () => expect(entriesIn(text.slice(0, 500))).toEqual([faultAt(1, 1, 'cut off')]));
