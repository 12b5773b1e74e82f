import { invalid, position } from '@outflank/testing';
import { assertConforms, assertModule, given } from '../../test/given';
import { boardSize } from './board-size';

const sized = (rows, columns) => given({ 'board-size': { rows, columns } });

it("puts White's top-left disc at half the rows and half the columns, rounded down", () => {
  sized(5, 7).then(position({ board: ['.......', '..OX...', '..XO...', '.......', '.......'] }));
});

it.each([
  [3, /least allowed is 4/],
  [27, /most allowed is 26/],
  [4.5, /whole number/],
])('refuses %d rows', (rows, message) => {
  sized(rows, 8).then(invalid(message, 'rules.board-size.rows'));
});

it('knows what `cols` stands for, and shows how the parameters are written', () => {
  given({ 'board-size': { rows: 6, cols: 6 } }).then(invalid(/did you mean `columns`/));
  given({ 'board-size': 6 }).then(invalid(/Write it like `board-size: {"rows":6,"columns":6}`/));
});

it('conforms on the narrowest and the widest board', () => {
  assertConforms({ 'board-size': { rows: 4, columns: 26 } });
});

it('keeps its contract', () => {
  assertModule(boardSize, { 'board-has-chosen-size': sized(6, 6).broken('board-size') });
});
