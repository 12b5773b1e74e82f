import { Chance } from '@outflank/rules';
import { standard } from '../../../test/data/perft.json';
import { randomGame, randomBoard, turnsOf } from '../../../test/random-games';
import { Position } from '../../board/position';
import { boardOf, countOf, pair } from './bits';
import { evaluate } from './evaluation';
import { boardAfter, countLastFlips, findFlips } from './flips';
import { NodeCounter } from './node-counter';
import { MidgameSearch } from './midgame';
import { findMoves } from './moves';
import { bitboardPerft } from './perft';
import { countStable } from './stability';
import { SCORE_BOUND } from './transposition-table';

const squaresIn = ([low, high]) => [...Array(64).keys()].filter((index) => ((index < 32 ? low : high) >>> index) & 1);
const asBlack = ({ cells }) => boardOf(cells, 'X', 'O');

const chance = new Chance(1);
const played = [1, 2, 3].flatMap((seed) => turnsOf(randomGame({}, seed)).map(({ game }) => game.position.board));
const positions = [
  ...played,
  ...Array.from({ length: 400 }, (_, index) => randomBoard(chance, 8, 8, 1 + (index % 60))),
];

it('finds the moves and flips of the general rules', () => {
  for (const position of positions) {
    const board = asBlack(position);
    findMoves(...board);
    expect(squaresIn(pair)).toEqual(position.moves('black').map((square) => position.indexOf(square)));
    const empty = position.squares.filter((square) => position.get(square) === '.');
    const flips = empty.map((square) => (findFlips(...board, position.indexOf(square)) ? squaresIn(pair) : []));
    expect(flips).toEqual(empty.map((square) => position.flips(square, 'black').map((at) => position.indexOf(at))));
    expect(countOf(board[0], board[1])).toBe(position.count('X'));
  }
});

it('counts the flips of a last move on every square', () => {
  for (let index = 0; index < 640; index++) {
    const full = randomBoard(chance, 8, 8, 0);
    const square = full.squares[index % 64];
    const position = full.set(square, '.');
    const [low, high] = asBlack(position);
    expect(countLastFlips(low, high, index % 64)).toBe(position.flips(square, 'black').length);
  }
});

it('matches the published perft counts', () => {
  const counts = standard.slice(0, 8);
  expect(counts.map((_, index) => bitboardPerft(asBlack(Position.start()), index + 1))).toEqual(counts);
});

it('calls a disc stable just where each of its lines is full, ends at it, or has a stable neighbour', () => {
  for (const position of positions) {
    const cell = (row, column) => (column < 0 || column > 7 ? undefined : position.cells[8 * row + column]);
    const stable = new Set();
    const safe = ({ row, column }, [down, right]) =>
      [...Array(15).keys()].every((step) => cell(row + (step - 7) * down, column + (step - 7) * right) !== '.') ||
      [1, -1].some((way) => {
        const [r, c] = [row + way * down, column + way * right];
        return cell(r, c) === undefined || stable.has(8 * r + c);
      });
    const lines = [0, 1, 2, 3].map((line) => (line === 3 ? [0, 1] : [1, line - 1]));
    for (let known = -1; known < stable.size;) {
      known = stable.size;
      for (const [index, square] of position.squares.entries())
        if (position.get(square) === 'X' && lines.every((line) => safe(square, line))) stable.add(index);
    }
    expect(countStable(...asBlack(position))).toBe(stable.size);
  }
});

it('values a position as it does its mirror images', () => {
  for (const position of positions) {
    const rows = position.toRows();
    const turned = rows.map((_, column) => rows.map((row) => row[column]).join(''));
    const value = (each) => evaluate(...asBlack(Position.fromRows(each)), position.count('.'));
    expect([value(rows.toReversed()), value(turned)]).toEqual([value(rows), value(rows)]);
  }
});

it('prunes a midgame search without changing its value', () => {
  const everything = (board, empties, depth) => {
    if (depth === 0) return evaluate(...board, empties);
    findMoves(...board);
    const moves = squaresIn(pair);
    if (moves.length === 0) return 0 - everything([...board.slice(2), ...board.slice(0, 2)], empties, depth);
    return Math.max(...moves.map((square) => 0 - everything(boardAfter(board, square), empties - 1, depth - 1)));
  };
  for (const position of played.filter((each, index) => index % 8 === 0 && each.count('.') > 15)) {
    const [board, empties] = [asBlack(position), position.count('.')];
    const midgame = new MidgameSearch(new NodeCounter(), 10_000);
    const values = [1, 2, 3, 4].map((depth) => midgame.search(...board, empties, depth, -SCORE_BOUND, SCORE_BOUND));
    expect(values).toEqual([1, 2, 3, 4].map((depth) => everything(board, empties, depth)));
  }
});
