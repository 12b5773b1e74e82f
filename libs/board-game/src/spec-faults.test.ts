import { Grid } from '@outflank/coordinates';
import { one, z } from '@outflank/rules';
import { placing } from '../test/games';
import { boardGame } from './board-game';

const own = {
  id: 'mine',
  version: 1,
  summary: 'S.',
  parameters: z.strictObject({}),
  strategy: () => ({}),
  contract: {},
};

it.each([
  [{ apply: undefined }, 'apply: It must be a function.'],
  [{ reslt: () => null }, 'did you mean `result`?'],
  [{ moves: async () => Promise.resolve([]) }, 'moves: It must give its answer at once'],
  [{ version: 0 }, 'the least allowed is 1'],
  [{ seats: ['red'] }, 'the least allowed is 2'],
  [{ seats: ['Red', 'blue'] }, 'seats.0'],
  [{ seats: ['p1', 'p2'] }, 'It looks like a cell.'],
  [{ seats: ['red', 'draw'] }, 'has a meaning in every game'],
  [{ moreSeats: ['red'] }, '`red` is there twice'],
  [{ teams: [['red'], ['green']] }, 'teams: There must be two teams'],
  [{ symbols: { red: 'R' } }, '`red` is a seat, not a kind'],
  [{ symbols: { king: '\u001b[' } }, 'two characters that can be seen'],
  [{ stuck: 'loses' }, 'did you mean `lose`?'],
  [
    { symmetries: ['rotated clockwise by a sixth'] },
    'The board is not the same when it is rotated clockwise by a sixth',
  ],
  [{ slots: { size: 8 } }, 'slots.size: Make it with `one` or `many`'],
  [{ slots: { score: one('S.', 1) } }, 'Every game has a slot `score`'],
  [{ contract: { Play: { ensure: [] } } }, 'did you mean `ensures`?'],
  [{ modules: [{ ...own, id: 'clock' }] }, 'a module that every game has'],
  [{ modules: [own, own] }, 'Version 1 of `mine` is there twice'],
  [{ variants: [{ name: 'placing' }] }, 'already one named `placing`'],
  [{ setup: () => ({ grid: 3 }) }, '`setup` failed. Its `grid` must be'],
  [{ setup: () => ({ grid: Grid.squares(27) }) }, '1 to 26 rows'],
  [{ setup: () => ({ grid: new Grid(Grid.squares(2).layout, { cellAt: (r, c) => `${r}${c}` }) }) }, 'cannot be stored'],
  [{ setup: () => ({ grid: Grid.squares(3), pieces: { a1: 'rde' } }) }, 'It puts `rde` on a1'],
  [{ moves: () => new Set(['a1']) }, 'It gave a Set, but must give a list'],
  [{ moves: () => Promise.resolve([]) }, 'It gave a Promise'],
  [{ moves: () => ['A1'] }, 'It lists `A1`. A move is'],
  [{ moves: () => [3] }, 'a move is text'],
  [{ moves: () => ['a1', 'b1', 'a1'] }, 'It lists `a1` twice'],
  [{ moves: () => ['pass'] }, '`mayPass` lets any other'],
  [{ moves: () => ['use a1'] }, 'the actions of rules'],
  [{ moves: ({ position }) => position.grid.cells.reverse() }, 'change a copy'],
  [{ moves: ({ seats }) => seats.reverse() }, 'change a copy'],
  [{ slots: { list: one('S.', ['b1', 'a1']) }, moves: ({ slots }) => slots.list.sort() }, 'change a copy'],
  [{ picks: ({ move }) => [move] }, 'a list of ways'],
  [{ picks: () => [['z9']] }, '`picks` failed at `a3`. It names `z9`, which is not a cell'],
])('refuses a faulty game as it loads: %#', (members, message) => {
  expect(() => placing(members)).toThrow(/game `placing`/);
  expect(() => placing(members)).toThrow(message);
});

it('refuses what is no spec at all', () => {
  expect(() => boardGame(undefined)).toThrow('The game with no id is not valid.');
});
