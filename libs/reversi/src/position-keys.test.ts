import { Chance, situationOf } from '@outflank/rules';
import { catalogue } from '../test/given';
import { quickMatch, randomGame, turnsOf } from '../test/random-games';
import { Position } from './board/position';
import { symmetriesOf } from './checks/symmetries';
import { positionKeys } from './position-keys';

const { keyOf, canonicalMove } = positionKeys;
const parsePosition = (text, rules = {}) => positionKeys.parsePosition(text, quickMatch(rules).rules.slots);
const parseMoves = (text) => positionKeys.parseMoves(text, quickMatch({}).rules.slots);
const at = (rows) => ({ board: Position.fromRows(rows), placed: 0 });
const mirrored = (rows) => rows.map((row) => [...row].reverse().join(''));
const transposed = (rows) => [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(''));
const imagesOf = (rows) => [rows, rows.toReversed()].flatMap((each) => [each, mirrored(each)]);

it('gives all the images of a board one key, but only where symmetry is asked for', () => {
  const square = ['XO_.', '.R..', '..G.', 'X...'];
  const oblong = ['XO...', '..X..'];
  for (const images of [[...imagesOf(square), ...imagesOf(transposed(square))], imagesOf(oblong)]) {
    expect(new Set(images.map((rows) => keyOf(at(rows), true))).size).toBe(1);
    expect(new Set(images.map((rows) => keyOf(at(rows), false))).size).toBe(images.length);
  }
});

it('tells apart all the boards of many games, and boards of other sizes', () => {
  const chance = new Chance(3);
  const played = Array.from({ length: 60 }, () => turnsOf(randomGame({}, chance.below(1e6)))).flat();
  const boards = [
    ...played.map(({ game }) => game.position.board.toRows()),
    ['....'],
    ['..', '..'],
    ['.', '.', '.', '.'],
  ];
  const leastImage = (rows) =>
    [...imagesOf(rows), ...(rows.length === rows[0].length ? imagesOf(transposed(rows)) : [])].map(String).sort()[0];
  const keys = boards.map((rows) => keyOf(at(rows), true));
  expect(new Set(keys).size).toBe(new Set(boards.map(leastImage)).size);
  expect(keys.every((key) => BigInt.asIntN(64, key) === key)).toBe(true);
});

it("gives one key to a hexagon's twelve images, and so to its six first moves, and finds it by its text", () => {
  const rules = { hexagon: { side: 3 } };
  const start = quickMatch(rules);
  const played = start.choices.map((move) => start.play(move).game.position);
  const keysOf = (positions, symmetric) => new Set(positions.map((each) => keyOf(each, symmetric))).size;
  expect([keysOf(played, false), keysOf(played, true)]).toEqual([6, 1]);
  const { position } = parsePosition('__XO./_..../...../...._/...__', rules);
  const images = [position, ...symmetriesOf(position.board).map(({ ofPosition }) => ofPosition(position))];
  expect([keysOf(images, false), keysOf(images, true)]).toEqual([12, 1]);
  expect(parsePosition(played[0].board.toRows().join('/'), rules).position.board).toEqual(played[0].board);
});

it('reads moves and boards in the ways that people write them', () => {
  expect([parseMoves('F5d6 c3,pass'), parseMoves(''), parseMoves('f5 e')]).toEqual([
    ['f5', 'd6', 'c3', 'pass'],
    [],
    null,
  ]);
  for (const text of ['[X ./. O]', 'x./.o', 'X.,.O', 'X--O'])
    expect(parsePosition(text)).toEqual({ position: at(['X.', '.O']) });
  expect(parsePosition('X./O')).toContain('Row 2');
  const start = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
  for (const text of [`${start} X;`, `BO[8 ${start.replaceAll('X', '*')} O]`])
    expect(parsePosition(text).position.board.cells).toBe(start.replaceAll('-', '.'));
  expect(parsePosition(`${start} X f5`).position.board.get('f5')).toBe('X');
  expect([canonicalMove(['d3', 'c4', 'f5', 'e6']), canonicalMove(['pass'])]).toEqual(['f5', 'pass']);
});

describe('symmetry', () => {
  const modules = catalogue.modules('reversi');
  const keeps = (rules) => quickMatch(rules).rules.keepsSymmetry;

  it('is not claimed by a module whose rule names squares, nor by a free opening off the centre', () => {
    const without = modules.filter(({ id, example = {} }) => !keeps({ [id]: example })).map(({ id }) => id);
    expect(without).toEqual(['fixed-squares', 'forbid-when', 'score-by', 'square-values', 'win-when']);
    expect(keeps({ 'free-opening': {}, 'board-size': { rows: 7, columns: 8 } })).toBe(false);
  });

  it.each(modules.filter(({ id, keepsSymmetry }) => keepsSymmetry && id !== 'hexagon'))(
    'is kept by $id',
    ({ id, example = {} }) => {
      for (const { game, rules } of turnsOf(randomGame({ [id]: example }, 5))) {
        const situation = situationOf(game, rules);
        const { board, placed } = game.position;
        /** The boards that the legal moves lead to, according to their events. */
        const outcomes = (image) => {
          const imagined = { ...situation, position: { board: Position.fromRows(image(board.toRows())), placed } };
          const after = (move) => rules.gameType.play(imagined, move, new Chance(0));
          return rules.gameType.legalMoves(imagined).map((move) => {
            const [placing, ...rest] = after(move);
            return JSON.stringify([image(rules.gameType.evolve(imagined.position, placing).board.toRows()), rest]);
          });
        };
        const plain = outcomes((rows) => rows).sort();
        expect([outcomes(mirrored).sort(), outcomes(transposed).sort()]).toEqual([plain, plain]);
      }
    },
  );
});
