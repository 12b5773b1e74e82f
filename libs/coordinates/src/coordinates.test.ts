import { Coordinates } from './coordinates';

it.each([
  ['a1', Coordinates.fromTop, 0, 0],
  ['f5', Coordinates.fromTop, 4, 5],
  ['z26', Coordinates.fromTop, 25, 25],
  ['a5', Coordinates.fromBottom(5), 0, 0],
  ['d1', Coordinates.fromBottom(5), 4, 3],
])('names and reads %s', (name, coordinates, row, column) => {
  expect([coordinates.nameOf(row, column), coordinates.parse(name)]).toEqual([name, { row, column }]);
});

it.each(['F5', '5f', ' 5F '])('reads %j as f5', (text) => {
  expect(Coordinates.fromTop.parse(text)).toEqual({ row: 4, column: 5 });
});

it.each(['', 'f', '55', 'ff5', 'f5f', 'f1000', 'é5'])('finds no square in %j', (text) => {
  expect(Coordinates.fromTop.parse(text)).toBeNull();
});
