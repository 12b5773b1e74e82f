import { Grid } from './grid';

const BOARDS = {
  'a square': Grid.squares(5),
  'a rectangle': Grid.squares(6, 7),
  'a hexagon': Grid.hexagon(4),
  'a rhombus': Grid.rhombus(5),
};

describe('Grid', () => {
  it.each([
    ['a square', { cells: 25, rim: 16, corners: 'a5 e5 a1 e1', centre: 'c3', symmetries: 7 }],
    ['a rectangle', { cells: 42, rim: 22, corners: 'a6 g6 a1 g1', centre: 'd4 d3', symmetries: 3 }],
    ['a hexagon', { cells: 37, rim: 18, corners: 'd1 g1 a4 g4 a7 d7', centre: 'd4', symmetries: 11 }],
    ['a rhombus', { cells: 25, rim: 16, corners: 'a1 e1 a5 e5', centre: 'c3', symmetries: 3 }],
  ])('knows the parts of %s', (name, expected) => {
    const { cells, rim, corners, centre, symmetries } = BOARDS[name];
    expect({
      cells: cells.length,
      rim: rim.length,
      corners: corners.join(' '),
      centre: centre.join(' '),
      symmetries: symmetries.length,
    }).toEqual(expected);
  });

  it.each(Object.entries(BOARDS))('keeps neighbours together under each symmetry of %s', (_, grid) => {
    const images = grid.symmetries.map(({ imageOf }) => grid.cells.map(imageOf).join());
    expect(new Set([grid.cells.join(), ...images]).size).toBe(images.length + 1);
    for (const { imageOf } of grid.symmetries)
      for (const cell of grid.cells)
        expect(grid.neighbours(cell).map(imageOf).sort()).toEqual([...grid.neighbours(imageOf(cell))].sort());
  });

  it.each(Object.entries(BOARDS))('puts just the neighbours at a distance of one on %s', (_, grid) => {
    for (const cell of grid.cells)
      expect(grid.cells.filter((other) => grid.distance(cell, other) === 1)).toEqual(grid.neighbours(cell));
  });

  it('names the symmetries of a hexagon as they are drawn', () => {
    const imagesOf = (cell) => Grid.hexagon(4).symmetries.map(({ name, imageOf }) => [name, imageOf(cell)]);
    expect(Object.fromEntries(imagesOf('d1'))).toMatchObject({
      'mirrored left to right': 'g1',
      'mirrored top to bottom': 'a7',
      'mirrored in the line that falls steeply to the right': 'd1',
      'rotated clockwise by a sixth': 'g1',
      'rotated clockwise by a third': 'g4',
    });
  });

  it('ends a line at the edge of a hexagon, inside its rows and columns', () => {
    const grid = Grid.hexagon(3);
    expect(grid.line('e1', [0, -1])).toEqual(['d1', 'c1']);
    expect(grid.column(0)).toEqual(['a3', 'a4', 'a5']);
    expect(grid.sides('c3')).toHaveLength(6);
  });

  it('ends a line that wraps before it comes round', () => {
    const step = (cell, [, right]) => (cell + right + 4) % 4;
    const ring = new Grid({ tiles: 'squares', rows: 1, columns: 4, rowOne: 'top' }, { cellAt: (_, at) => at, step });
    expect(ring.line(2, [0, 1])).toEqual([3, 0, 1]);
    expect(ring.neighbours(0)).toEqual([3, 1]);
  });

  it('refuses a board that letters cannot name, and a cell that it lacks', () => {
    expect(() => Grid.squares(8, 27)).toThrow('A board has 1 to 26 rows and columns, not 8 by 27.');
    expect(() => Grid.squares('8')).toThrow('not "8" by "8".');
    expect(() => Grid.hexagon(3).neighbours('a1')).toThrow('"a1" is not a cell of this board.');
  });
});

it('splits cells into groups and straight runs', () => {
  const [grid, cells] = [Grid.squares(4), ['a1', 'b2', 'c3', 'c4', 'd1']];
  expect(grid.groups(cells)).toEqual([['a1', 'b2', 'c3', 'c4'], ['d1']]);
  expect(grid.groups(cells, 'sides')).toEqual([['a1'], ['b2'], ['c3', 'c4'], ['d1']]);
  expect(grid.runs(cells)).toEqual([
    ['c4', 'c3'],
    ['c3', 'b2', 'a1'],
  ]);
});
