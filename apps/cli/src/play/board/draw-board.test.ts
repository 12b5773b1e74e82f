import { Grid } from '@outflank/coordinates';
import { printable } from '../../terminal';
import { drawBoard, legendOf } from './draw-board';
import { seatPieces } from './seat-pieces';

function draw(grid, contents = {}, { seats = ['red', 'yellow'], holes = [], ...rest } = {}) {
  const { side: _, ...layout } = grid.layout;
  const names = grid.cells.filter((name) => !holes.includes(name));
  const board = { ...layout, cells: names.map((name) => ({ name, ...grid.placeOf(name), ...contents[name] })) };
  const options = { pieces: seatPieces(seats), ...rest };
  return [...drawBoard(board, options), ...legendOf(board, options)].map((line) =>
    [line]
      .flat()
      .map((span) => printable(span.text ?? span))
      .join(''),
  );
}

const red = { piece: { seat: 'red' } };

it('draws squares with holes, marks and the last move', () => {
  expect(
    draw(Grid.squares(2, 4), { a1: red, b1: red }, { holes: ['d2'], marked: ['a2'], last: ['a1', 'b1', 'd1'] }),
  ).toEqual(['2 * . . _', '1(R R).(.)', '  a b c d', 'Key: * can be picked, ( ) last move']);
});

it('draws a hexagon, with a letter at the end of each slanted column', () => {
  expect(draw(Grid.hexagon(3), { e1: red }, { holes: ['c1', 'c3'] })).toEqual([
    '   c d e',
    '    \\ \\ \\',
    '  1  _ . R',
    ' 2  . . . .',
    '3  . . _ . .',
    ' 4  . . . . \\',
    '  5  . . . \\ e',
    '      \\ \\ \\ d',
    '       a b c',
  ]);
});

it('draws a rhombus whose cells need two columns', () => {
  expect(draw(Grid.rhombus(2), { b2: red }, { marked: ['b2'] })).toEqual([
    'a   b',
    '  \\   \\',
    ' 1  .   .',
    '   2  .   R*',
    '        \\   \\',
    '          a   b',
    'Key: * can be picked',
  ]);
});

it('tells kinds, levels and ownerless pieces apart, and keeps wide symbols in their columns', () => {
  const contents = {
    a2: { piece: { seat: 'red', kind: 'king', symbol: '王' } },
    b2: { piece: { seat: 'yellow', kind: 'knight' }, level: 2 },
    c2: { piece: { seat: 'yellow', kind: 'knave' } },
    a1: { piece: { seat: null, kind: 'rock', symbol: '🪨' } },
    b1: { piece: { seat: null, kind: 'ruin', symbol: 'R' } },
    c1: { level: -1 },
  };
  expect(draw(Grid.squares(2, 3), contents)).toEqual([
    '2 R王 2Yn Yk',
    '1 🪨  +R  -1',
    '  a   b   c',
    'Key: +R ruin, R王 red king, Yk yellow knave, Yn yellow knight, 🪨 rock, a number is a level',
  ]);
});

it('shows a symbol that a terminal would act on as text', () => {
  const [row, letters] = draw(Grid.squares(1, 2), { a1: { piece: { seat: 'red', kind: 'bomb', symbol: '\u001bc' } } });
  expect([row, letters]).toEqual(['1 R\\u001bc .', '  a        b']);
});

it('draws the largest boards within 80 columns, and nothing for a board without cells', () => {
  for (const grid of [Grid.squares(26), Grid.hexagon(13)])
    expect(Math.max(...draw(grid).map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect(draw(Grid.squares(1), {}, { holes: ['a1'] })).toEqual([]);
});

it.each([
  [['black', 'white', 'blue'], '#@B'],
  [['white', 'black', 'blue', 'lime'], 'WBUL'],
  [['north', 'north-east', 'n', 'constructor'], 'NEAC'],
])('gives %j symbols and colours of their own', (seats, symbols) => {
  const pieces = Object.values(seatPieces(seats));
  expect(pieces.map(({ symbol }) => symbol).join('')).toBe(symbols);
  expect(new Set(pieces.map(({ colour }) => colour)).size).toBe(seats.length);
});
