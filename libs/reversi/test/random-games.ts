import { Chance, Match } from '@outflank/rules';
import { Position } from '../src';
import { builtIns, catalogue } from './given';

export const quickMatch = (rules = {}, seed = 0) =>
  Match.start(catalogue, builtIns.get('standard'), { overrides: rules, seed, postconditions: false });

/** The end of a seeded random game. Its `steps` are the way there. */
export function randomGame(rules, seed) {
  const chance = new Chance(seed);
  let match = quickMatch(rules, seed);
  while (match.game.turn !== null) match = match.play(match.randomChoice(chance));
  return match;
}

export const turnsOf = (match) => match.steps.filter(({ game }) => game.turn !== null);

/** Discs placed at random, which makes lines and passes that real games seldom reach. */
export function randomBoard(chance, rows, columns, empties) {
  const blackShare = 2 + chance.below(7);
  const cells = Array.from({ length: rows * columns }, () => (chance.below(10) < blackShare ? 'X' : 'O'));
  for (let left = empties; left > 0; left--) cells[chance.below(cells.length)] = '.';
  return Position.fromRows(cells.join('').match(new RegExp(`.{${columns}}`, 'g')));
}

export const matchAt = (position, seat, rules = {}) =>
  quickMatch({ 'start-position': { board: position.toRows() }, 'starting-player': { seat }, ...rules });

/** The margin of the seat on turn after a move, under best play, by trying everything through the kernel. */
export function marginAfter(match, move, aim = 1) {
  const seat = match.game.turn;
  const value = (now) => {
    const { result, turn } = now.game;
    if (result) return aim * (result.score[seat] - result.score[seat === 'black' ? 'white' : 'black']) + 0;
    return (turn === seat ? Math.max : Math.min)(...now.choices.map((choice) => value(now.play(choice))));
  };
  return value(match.play(move));
}
