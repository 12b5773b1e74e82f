import { ALL_DIRECTIONS, flatNeighbour } from '../board/geometry';
import { isInside, squareAt } from '../board/square';
import { geometryFaults } from './geometry-faults';

const mod = (value, length) => ((value % length) + length) % length;

/** A neighbour that moves the row and column of a plain step by `join`, and ends wherever that is off the board. */
const joined = (join) => (from, direction, size) => {
  const [row, column] = join(from.row + direction[0], from.column + direction[1], size, from, direction);
  return isInside(size, { row, column }) ? squareAt(row, column) : null;
};
const isOver = (value, length) => value < 0 || value >= length;

const torus = joined((r, c, { rows, columns }) => [mod(r, rows), mod(c, columns)]);
const SHAPES = {
  torus,
  cylinder: joined((r, c, { columns }) => [r, mod(c, columns)]),
  'Möbius strip': joined((r, c, { rows, columns }) => [isOver(c, columns) ? rows - 1 - r : r, mod(c, columns)]),
  'Möbius strip that mirrors before the step': joined((r, c, { rows, columns }, from, [down]) => [
    isOver(c, columns) ? rows - 1 - from.row + down : r,
    mod(c, columns),
  ]),
  'Klein bottle': joined((r, c, { rows, columns }) => [
    mod(isOver(c, columns) ? rows - 1 - r : r, rows),
    mod(c, columns),
  ]),
  'projective plane': joined((r, c, { rows, columns }) => [
    mod(isOver(c, columns) ? rows - 1 - r : r, rows),
    mod(isOver(r, rows) ? columns - 1 - c : c, columns),
  ]),
};
const HEXAGONAL = ALL_DIRECTIONS.filter(([down, across]) => down !== across);
const KNIGHT = ALL_DIRECTIONS.filter(([a, b]) => a * b !== 0).flatMap(([a, b]) => [
  [a, 2 * b],
  [2 * a, b],
]);
const SIZES = ['8x8', '5x7', '4x4', '3x3', '2x6', '1x8'].map((text) => {
  const [rows, columns] = text.split('x').map(Number);
  return { rows, columns };
});
const faultsOf = (neighbour, directions = ALL_DIRECTIONS, size = SIZES[0]) =>
  geometryFaults({ size, neighbour, directions });

it.each(Object.entries({ plane: flatNeighbour, ...SHAPES }))('passes a %s, with any steps', (_, neighbour) => {
  for (const size of SIZES)
    for (const directions of [ALL_DIRECTIONS, HEXAGONAL, KNIGHT, [[0, 1]]])
      expect({ size, faults: faultsOf(neighbour, directions, size) }).toEqual({ size, faults: [] });
});

it('passes rows of hexagons that are offset in turn, and a torus with a half twist', () => {
  const offset = joined((r, c, _, from, [down, across]) => {
    if (down === 0) return [r, c];
    return [r, from.column + (from.row % 2) + (across === Math.max(0, -down) ? 0 : -1)];
  });
  expect(faultsOf(offset, HEXAGONAL)).toEqual([]);
  expect(faultsOf(joined((r, c) => [mod(isOver(c, 8) ? r + 4 : r, 8), mod(c, 8)]))).toEqual([]);
});

it.each([
  ['rows that run on', joined((r, c) => [r + Math.floor(c / 8), mod(c, 8)]), /leaks .* a row out of line/],
  ['columns that run on', joined((r, c) => [mod(r, 8), c + Math.floor(r / 8)]), /leaks .* a column out of line/],
  ['rows that run on and round', joined((r, c) => [mod(r + Math.floor(c / 8), 8), mod(c, 8)]), /leaks/],
  ['one leak', joined((r, c, _, from) => (from.name === 'a2' && r === 1 && c < 0 ? [0, 7] : [r, c])), /a2 .* to h1/],
  ['a join on one side', joined((r, c) => [r, c % 8]), /no step leads back/],
  ['no test for the edge', ({ row, column }, [down, across]) => squareAt(row + down, column + across), /off a board/],
])('refuses %s', (_, neighbour, message) => {
  expect(faultsOf(neighbour)).toEqual([
    { slot: 'neighbour', code: 'broken-geometry', message: expect.stringMatching(message) },
  ]);
});

it('refuses a direction of half a square', () => {
  expect(faultsOf(flatNeighbour, [[0.5, 1]])).toMatchObject([{ slot: 'directions', code: 'broken-geometry' }]);
});

const clamp = (value) => Math.min(7, Math.max(0, value));

it.each([
  ['clamped steps', joined((r, c) => [clamp(r), clamp(c)]), ALL_DIRECTIONS],
  ['a portal', joined((r, c) => (r === 2 && c === 2 ? [5, 5] : [r, c])), ALL_DIRECTIONS],
  ['a repeated direction', torus, [...HEXAGONAL, [0, 1]]],
  ['a direction that goes nowhere', flatNeighbour, [...HEXAGONAL, [0, 0]]],
])('only warns of %s', (_, neighbour, directions) => {
  expect(faultsOf(neighbour, directions)).toMatchObject([{ code: 'odd-geometry', doubtful: true }]);
});
