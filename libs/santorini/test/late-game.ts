import { Chance } from '@outflank/rules';
import { nameOf, SPACES } from '../src';

/** A crowded board with four complete towers, where the endings that a whole random game seldom reaches are near. */
export function lateGame(seed) {
  const chance = new Chance(seed);
  const left = [...SPACES];
  const take = (count) => Array.from({ length: count }, () => left.splice(chance.below(left.length), 1)[0]);
  const towers = take(4);
  const digits = SPACES.map((space) => (towers.includes(space) ? 3 : chance.below(4))).join('');
  const workers = { blue: take(2).map(nameOf), white: take(2).map(nameOf) };
  return { 'start-position': { heights: digits.match(/.{5}/g), domes: towers.map(nameOf), workers } };
}
