import { resultAsStored, resultClause, resultHeadline } from '.';

const SEATS = ['black', 'white'];
const score = { black: 30, white: 34 };
const win = (reason) => ({ outcome: 'win', reason, winners: ['white'], score });
const draw = (reason) => ({ outcome: 'draw', reason, winners: [], score: { black: 32, white: 32 } });
const none = (reason) => ({ outcome: 'void', reason, winners: [], score: null });

it.each([
  ['White wins 34–30', 'White wins, 34 to 30', win('no-moves')],
  ['White wins 34–30 as recorded', 'White wins as recorded, 34 to 30', win('recorded')],
  ['White wins on time', 'White wins on time', win('timeout')],
  ['White wins', 'White wins', win('win-condition')],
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
  expect([win('resigned'), draw('agreed')].map(resultAsStored)).toEqual([
    'a win for white (resigned)',
    'draw (agreed)',
  ]);
});
