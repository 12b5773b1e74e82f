import { hexagonOf } from '@outflank/coordinates';
import { geometryOf } from '@outflank/picture';
import { afterKey } from './grid-keys';

function visited(layout, start, ...keys) {
  const geometry = geometryOf(layout);
  let last = { to: geometry.squares.find(({ name }) => name === start) };
  return keys.map((key) => (last = afterKey(geometry, last.to, key, last)).to.name).join(' ');
}

const SQUARES = { tiles: 'squares', rows: 12, columns: 3, rowOne: 'bottom' };

it('moves among squares, and stops at the edge', () => {
  expect(visited(SQUARES, 'a1', 'ArrowDown', 'ArrowUp', 'ArrowLeft', 'End', 'Home')).toBe('a1 a2 a2 c2 a2');
});

it('goes to a name that is typed', () => {
  expect(visited(SQUARES, 'a5', 'c', '1', '2', '3', 'z')).toBe('c5 c1 c12 c3 c3');
  expect(visited(hexagonOf(7), 'g1', 'a', '1', '2')).toBe('a7 a7 a12');
});

it('goes straight up and down among hexagons, and comes back the same way', () => {
  const [up, down] = ['ArrowUp', 'ArrowDown'];
  expect(visited(hexagonOf(3), 'c3', up, up, up, down, down, down, down)).toBe('c2 d1 d1 c2 c3 b4 b5');
  expect(visited(hexagonOf(3), 'a3', up, up, down, down)).toBe('b2 c1 b2 a3');
});
