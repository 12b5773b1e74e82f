import { ordinal, resultAsStored, resultClause, resultDetails, resultHeadline } from '.';

const SEATS = ['black', 'white'];
const score = { black: 30, white: 34 };
const win = (reason) => ({ outcome: 'win', reason, winners: ['white'], score });
const draw = (reason) => ({ outcome: 'draw', reason, winners: [], score: { black: 32, white: 32 } });
const none = (reason) => ({ outcome: 'void', reason, winners: [], score: null });

it.each([
  ['White wins 34–30', 'White wins, 34 to 30', win('no-moves')],
  ['White wins 34–30 as recorded', 'White wins as recorded, 34 to 30', win('recorded')],
  [
    'Black wins with the lower score, 30–34',
    'Black wins with the lower score, 30 to 34',
    { ...win('no-moves'), winners: ['black'] },
  ],
  ['White wins -2 to -5', 'White wins, -2 to -5', { ...win('no-moves'), score: { black: -5, white: -2 } }],
  ['White wins on time', 'White wins on time', win('timeout')],
  ['White wins', 'White wins', win('win-condition')],
  ['White wins', 'White wins', win('loss-condition')],
  ['White wins 34–30', 'White wins, 34 to 30', win('end-condition')],
  ['White wins 34–30 at the move limit', 'White wins at the move limit, 34 to 30', win('ply-limit')],
  ['Draw by a rule', 'a draw by a rule', draw('draw-condition')],
  ['White wins', 'White wins (blocked)', win('blocked')],
  ['Draw 32–32', 'a draw, 32 to 32', draw('no-moves')],
  ['Draw by agreement', 'a draw by agreement', draw('agreed')],
  ['Abandoned', 'it was abandoned', none('abandoned')],
  ['White wins by forfeit', 'White wins by forfeit', win('claimed')],
  ["White wins by an admin's decision", "White wins by an admin's decision", win('awarded')],
  ['Expired before it started', 'it expired before it started', none('expired')],
  ['Aborted', 'it was aborted', none('aborted')],
  ['No result: the rules failed', 'its rules failed, so it has no result', none('rules-failed')],
])('writes %j on the pages and %j in the terminal', (headline, clause, result) => {
  expect([resultHeadline(result, SEATS), resultClause(result, SEATS)]).toEqual([headline, clause]);
});

it("writes a file's result in the log's own words", () => {
  expect(
    [win('resigned'), draw('agreed'), { outcome: 'void', winners: [], reason: 'aborted' }].map(resultAsStored),
  ).toEqual(['a win for white (resigned)', 'a draw (agreed)', 'a void game (aborted)']);
});

it('gives the best of four scores in the headline, and ranks them after it', () => {
  const score = { red: 46, black: 3, green: 10, white: 5 };
  const result = { ...win('no-moves'), winners: ['red'], score, places: { red: 1, black: 3, green: 4, white: 2 } };
  expect(resultHeadline(result, Object.keys(score))).toBe('Red wins with 46');
  expect(resultDetails({ result, out: { green: 'resigned' } })).toEqual([
    '1st Red (46), 2nd White (5), 3rd Black (3), 4th Green (resigned).',
  ]);
});

const FOUR = ['black', 'white', 'red', 'green'];
const TEAMS = [
  ['black', 'red'],
  ['white', 'green'],
];
const bySeat = (...values) => Object.fromEntries(FOUR.map((seat, index) => [seat, values[index]]));

it("words a team's result with the sums of its scores", () => {
  const won = { ...win('no-moves'), winners: TEAMS[1], score: bySeat(25, 20, 5, 14), places: bySeat(2, 1, 2, 1) };
  const drawn = { ...draw('no-moves'), score: bySeat(30, 16, 2, 16), places: bySeat(1, 1, 1, 1) };
  expect([won, drawn, { ...won, reason: 'timeout' }].map((result) => resultHeadline(result, FOUR, TEAMS))).toEqual([
    'White and Green win 34–30',
    'Draw 32–32',
    'White and Green win on time',
  ]);
  expect(resultClause(won, FOUR, TEAMS)).toBe('White and Green win, 34 to 30');
  expect(resultHeadline(won, FOUR)).toBe('White and Green win with 34');
  expect(resultDetails({ result: won, out: {}, teams: TEAMS })).toEqual([]);
});

it('calls a tie for first among four no draw', () => {
  const result = { ...draw('no-moves'), score: bySeat(20, 14, 20, 10), places: bySeat(1, 3, 1, 4) };
  expect([resultHeadline(result, FOUR), resultClause(result, FOUR)]).toEqual(
    Array(2).fill('Black and Red tie for first with 20'),
  );
  expect(resultDetails({ result, out: {} })).toEqual(['1st Black (20), 1st Red (20), 3rd White (14), 4th Green (10).']);
});

it('gives no score with the places where none decided them', () => {
  const result = { ...win('win-condition'), score: bySeat(1, 2, 3, 4), places: bySeat(2, 1, 2, 4) };
  expect(resultDetails({ result, out: { green: 'timeout' } })).toEqual([
    '1st White, 2nd Black, 2nd Red, 4th Green (ran out of time).',
  ]);
  expect(resultDetails({ result: { ...result, places: bySeat(2, 1, 2, 2) }, out: {} })).toEqual([]);
});

it('names the seats of a stored tie for first', () => {
  const tie = { ...draw('no-moves'), places: { black: 1, white: 3, red: 1 } };
  expect(resultAsStored(tie)).toBe('a tie for first between black and red (no-moves)');
});

test('an ordinal has the right ending in a large field', () => {
  expect([1, 4, 11, 13, 21, 22, 103, 112].map(ordinal).join(' ')).toBe('1st 4th 11th 13th 21st 22nd 103rd 112th');
});
