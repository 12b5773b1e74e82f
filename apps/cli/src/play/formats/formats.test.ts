import { readGames } from '.';

const only = (text) => readGames(text).games[0];
const boardOf = (text) => only(text).rules['start-position'].board;

it.each([
  ['as written', '#,1;@,1;\n#\n\n2\n1,1,@\n2,2,#\n'],
  ['with names and stale points', '#,Ada Lovelace,40;@,Bo,0;\n#\n\n2\n1,1,@\n2,2,#'],
  ['with no seats', '\n#\n\n2\n2,2,#\n1,1,@\n'],
  ['with a title, spaces and padding', 'My game\n\n#,1;\n #,,\n\n2,,\n1, 1, @\n\n2,2,#\n\n'],
])('reads a save file %s', (_, text) => {
  expect(boardOf(text)).toEqual(['O.', '.X']);
  expect(only(text)).toMatchObject({ first: 'white', loser: undefined });
});

it('reads a position under a title, and several in a file', () => {
  expect(boardOf('Puzzle [1]\n\n[x o/\n . _]\n')).toEqual(['XO', '._']);
  expect(readGames('[XO.]\n[X O/\n . .]').games).toHaveLength(2);
});

it.each([
  'f5d6c3',
  'F5 D6, C3',
  '1. f5 d6 2. c3',
  '1. f5 d6\n2. c3',
  'B2 league, 2024\n\nf5d6c3\n',
  '5f6d3c',
  '"f5,d6,c3"',
])('reads the transcript %j', (text) =>
  expect(readGames(text).games).toEqual([{ rules: {}, moves: ['f5', 'd6', 'c3'] }]),
);

it('reads passes and row 10', () => {
  expect(only('a10--b1PAc1 ps pass').moves).toEqual(['a10', 'pass', 'b1', 'pass', 'c1', 'pass', 'pass']);
});

it.each([
  ['#,1;\n#\n\n2\n3,1,@', 'Line 5 is `3,1,@`, which is off a board of 2 by 2.'],
  ['#,1;\n#\n\n2\n1,1,@\n1,1,#', 'Line 6 is `1,1,#`, but that square already has a disc.'],
  ['#,1;\n#\n\n2\n1,1', 'where a disc is due'],
  ['#,1;\n#\n\n99999999', "where the board's size is due"],
  ['#,1;\n#\n', 'cut off'],
  ['#,1;\n\n2\n1,1,@', 'who played last'],
  ['[X O/\n X/\n O O]', 'Row 2'],
  ['[X O/\n X', 'cut off'],
  ['f5d6?c3\nf5d6', 'Line 1 has `?c3`'],
  ['f?d6c3d3c4\nf5d6', 'Line 1'],
  ['Dear diary', 'none of the formats'],
  [' \n', 'empty'],
])('refuses %j', (text, message) => expect(() => readGames(text)).toThrow(message));
