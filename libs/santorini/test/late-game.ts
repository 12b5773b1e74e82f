import { Chance } from '@outflank/rules';
import { Board, nameOf } from '../src';

/** A crowded board with four complete towers, where the endings that a whole random game seldom reaches are near. */
export function lateGame(seed, { owners = ['blue', 'white'], rows = 5, columns = 5 } = {}) {
  const chance = new Chance(seed);
  const { spaces } = Board.flat(rows, columns);
  const left = [...spaces];
  const take = (count) => Array.from({ length: count }, () => left.splice(chance.below(left.length), 1)[0]);
  const towers = take(4);
  const digits = spaces.map((space) => (towers.includes(space) ? 3 : chance.below(4))).join('');
  const workers = Object.fromEntries(owners.map((owner) => [owner, take(2).map(nameOf)]));
  const heights = digits.match(new RegExp(`.{${columns}}`, 'g'));
  return { 'start-position': { heights, domes: towers.map(nameOf), workers } };
}
