import { runInThisContext } from 'node:vm';
import { Grid } from '@outflank/coordinates';
import { givenGame } from '../test/games';

const circular = {};
circular.self = circular;
const applying = (outcome) => ({ apply: () => outcome });
const judging = (verdict) => ({ result: () => verdict });

it.each([
  [applying(undefined), '`apply` failed at `a1`. It gave nothing'],
  [{ apply: ({ position }) => position.with({}) }, 'It gave a whole position'],
  [applying({ piece: {} }), 'did you mean `pieces`?'],
  [applying({ pieces: new Map() }), 'Its `pieces` is a Map'],
  [applying({ pieces: { d4: 'red' } }), 'It names `d4`, which is not a cell'],
  [applying({ pieces: { a1: undefined } }), 'It puts nothing on a1'],
  [applying({ pieces: { a1: 'green' } }), 'A piece is a seat (red, blue)'],
  [applying({ pieces: { a1: 'red king' } }), 'a kind from `symbols`'],
  [applying({ levels: { a1: 0.5 } }), 'a level is a whole number'],
  [applying({ next: 'bleu' }), 'Its `next` is `bleu`, which is no seat; did you mean `blue`?'],
  [applying({ next: 'blue', continues: true }), 'and also that blue is next'],
  [applying({ continues: 1 }), 'must be true or false'],
  [applying({ state: { at: new Date(0) } }), 'Date cannot be stored'],
  [applying({ state: [NaN] }), 'NaN cannot be stored'],
  [applying({ state: circular }), 'It holds itself'],
  [applying({ state: '\0' }), 'a NUL'],
  [applying({ state: 'x'.repeat(100_000) }), 'more than 100000 characters'],
  [
    { setup: () => ({ grid: Grid.squares(3), state: [] }), apply: ({ position }) => position.state.push(1) },
    'change a copy',
  ],
  [judging(undefined), '`result` failed at `a1`. It gave nothing, but must give null'],
  [judging('red'), 'It gave `red`'],
  [judging({ winners: ['red'] }), 'did you mean `winner`?'],
  [judging({ winner: null }), 'Its `winner` is `null`, which is no seat'],
  [judging({ winner: 'red', draw: true }), 'exactly one of'],
  [judging({ loser: ['green'] }), 'Its `loser` is `green`'],
  [judging({ draw: false }), 'can only be true'],
  [judging({ draw: true, why: 'Two\nlines' }), 'one line'],
  [judging({ score: { red: 1 } }), 'The score of blue is nothing'],
  [judging({ score: { red: 1, blue: 1, green: 1 } }), '`green`, which is no seat'],
  [{ endTurn: () => ({ next: 'red' }) }, '`endTurn` failed at `a1`. It gave the unknown key `next`'],
  [{ score: () => '3' }, '`score` failed. The score of red is `3`'],
  [{ shows: () => [{ label: 'Die', value: 3 }] }, '`shows` failed. `seat` is missing'],
  [{ contract: { Play: { ensures: [{ id: 'sure', description: 'D.', holds: () => 1 }] } } }, '`sure.holds` failed'],
])('stores nothing of a faulty answer, and names its cause: %#', (members, message) => {
  const { kind, violation } = givenGame(members).when('a1').run();
  expect(kind).toBe('violated');
  expect(violation.detail).toContain('In the game `placing`');
  expect(violation.detail).toContain(message);
});

it('keeps a copy of what it is given', () => {
  const outcome = { pieces: { a1: 'red' }, state: { list: [] } };
  const { events } = givenGame(applying(outcome)).when('a1').run();
  outcome.pieces.a1 = 'blue';
  outcome.state.list.push(1);
  expect(events[0].data).toMatchObject({ pieces: { a1: 'red' }, state: { list: [] } });
});

it.each([
  ['its own code', '({ state }) => state.count', ' (mine.mjs, line 3). Cannot read'],
  [
    'a call of the library',
    '({ position, seat }) => position.cellsOf(seat)',
    ' (mine.mjs, line 3). `cellsOf` takes a seat',
  ],
  [
    'a callback',
    '({ position }) => [null].map((cell) =>\nposition.grid.sides(cell))',
    ' (mine.mjs, line 4). null is not',
  ],
  ['no line for a wrong answer', '() => 1', '. It gave `1`'],
])('names the line that threw, without its folder: %s', (_, code, said) => {
  const apply = runInThisContext(`\n\n${code}`, { filename: '/srv/my games (new)/mine.mjs' });
  expect(givenGame({ apply }).when('a1').run().violation.detail).toContain(`\`apply\` failed at \`a1\`${said}`);
});
