import { LIMITS } from '@outflank/records';
import { entriesIn, faultAt, gameAt, imported, recordsIn, WIPEOUT } from '../../test/notations';

const WHOLE = '1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5';
const game = (moves, result = '64-0', more = '') => `[Event "Open"]\n[Result "${result}"]\n${more}${moves}`;
const tagged = (tags) => recordsIn(game(`${WHOLE}\n`, '64-0', `${tags}\n`))[0];

it('reads the tags in any order and case', () => {
  expect(
    tagged('[WHITE "Bo"] [black "Ada \\"A\\""]\n[BlackElo "1500"]\n[WhiteRating "?"]\n[Date "2025.01.30"]'),
  ).toMatchObject({
    players: { black: 'Ada "A"', white: 'Bo' },
    ratings: { black: 1500 },
    tournament: 'Open',
    playedOn: '2025-01-30',
    moves: WIPEOUT,
  });
});

it('takes a quote that was not escaped', () => {
  expect(tagged('[Black "Ada "A" L"]').players).toEqual({ black: 'Ada "A" L' });
});

it.each([
  ['https://Example.org/game/17?x=1', 'example.org'],
  ['example.org/17', 'example.org'],
  ['Club/room 2', 'Club/room 2'],
  ['Example: HTTPS://www.example.org/17', 'www.example.org'],
  ['Example example.org/17', 'example.org'],
  ['Quay Club (https://example.org/17)', 'Quay Club (example.org)'],
  ['Club, St.Louis/USA', 'Club, St.Louis/USA'],
])('takes the site %s as %s', (written, site) => {
  expect(tagged(`[Site "${written}"]`).site).toBe(site);
});

it.each([
  ['anti', { anti: {} }],
  ['6x6', { 'board-size': { rows: 6, columns: 6 } }],
  ['Standard', {}],
])('takes the rules of the variant %s', (name, rules) => {
  expect(tagged(`[Variant "${name}"]`).rules).toEqual(rules);
});

describe('a tag that comes again', () => {
  const TAGS = ['[Event "Open"]', '[Site "Club"]', '[Date "2025.01.30"]', '[Black "Ada"]', '[White "Bo"]'];
  const READ = { tournament: 'Open', site: 'Club', playedOn: '2025-01-30', players: { black: 'Ada', white: 'Bo' } };

  it.each(TAGS)('belongs to the same game, wherever %s stands', (tag) => {
    const headers = TAGS.map((_, at) => TAGS.toSpliced(at + 1, 0, tag).join('\n'));
    const text = headers.map((header) => `${header}\n\n${WHOLE}\n\n`).join('');
    expect(entriesIn(text)).toMatchObject(headers.map(() => ({ record: READ })));
  });

  it.each([
    ['2025.3.??', '2025.3.0', '2025', 0],
    ['2025.??.??', '2025.03.04', '2025-03-04', 0],
    ['????.??.??', '2025.03.04', '2025-03-04', 0],
    ['2025.03.04', '2025.03.05', '2025-03-04', 1],
  ])('gives the dates %s and %s as %s', (first, second, playedOn, warnings) => {
    const [entry, ...rest] = entriesIn(game(WHOLE, '64-0', `[Date "${first}"]\n[Date "${second}"]\n`));
    expect([entry.record.playedOn, rest.length]).toEqual([playedOn, warnings]);
  });

  it.each([
    ['\n', '\n', 6],
    ['\n', '\n\n', 7],
    ['\n\n', '\n\n', 11],
  ])('starts the next game after one with no moves (%#)', (within, between, line) => {
    const empty = TAGS.join(within).replace('Ada', 'Cy');
    expect(entriesIn(`${empty}${between}${TAGS.join(within)}\n${WHOLE}\n`)).toMatchObject([
      faultAt(1, 1, 'no moves'),
      { game: 2, line, record: READ },
    ]);
  });
});

it('skips comments, variations and marks', () => {
  const moves =
    '1.E6! {good\n[%clk 1] a1} 1... f4 $2 (1... d6 (1... f6) 2. c5) ; b2\n2 e3f6 g5, d6 e7 f5 c5 64-0 {done}';
  expect(entriesIn(game(moves))).toMatchObject([{ record: { moves: WIPEOUT } }]);
});

it('skips titles above, between and below games', () => {
  const text = `[My games]\nRound (1\n${game(WHOLE)}\n\nRound 2\n${game(WHOLE)} 64-0\nThe end\n`;
  expect(entriesIn(text)).toEqual([gameAt(1, 3), gameAt(2, 8)]);
});

it.each([
  ['64-0', []],
  ['13-0', []],
  ['1-0', []],
  ['40-24', [expect.stringContaining('The board is kept')]],
  ['won', [expect.stringContaining('cannot be read')]],
])('trusts the board of a whole game that says %s', (result, warnings) => {
  expect(imported(game(WHOLE, result))).toMatchObject({
    games: [{ game: { result: { winners: ['black'] } } }],
    warnings,
  });
});

it.each([
  ['1. e6 zz', 'is no square'],
  ['1. e6 {never closed', 'comment is not closed'],
  ['1. e6 (f4', 'variation is not closed'],
  [`1. e6 ${'('.repeat(LIMITS.nesting + 1)}${')'.repeat(LIMITS.nesting + 1)} *`, 'nested at most 1,000 deep'],
  ['[Black "Ad', 'not a whole tag'],
  ['[Variant "Torus"]\n1. e6 *', 'not known'],
  ['[Result "0-1"]\n1. e6 *', 'two Result tags'],
  ['[FEN "8/8"]\n1. e6 *', 'FEN'],
  ['e6 '.repeat(LIMITS.moves + 1), 'at most 5,000 moves'],
  [`{${`${'x'.repeat(50_000)}\n`.repeat(21)}}`, 'at most 1,000,000 characters'],
  ['', 'no moves'],
])('rejects a bad game alone (%#)', (moves, words) => {
  const entries = entriesIn(`${game(moves)}\n${game(WHOLE)}\n`);
  expect(entries).toEqual([faultAt(1, expect.any(Number), words), gameAt(2, expect.any(Number))]);
});

it('keeps a closed game that comes before a line that is too long', () => {
  const entries = entriesIn(`${game(WHOLE)} 64-0\n${'x'.repeat(LIMITS.lineCharacters + 1)}`);
  expect(entries).toEqual([gameAt(1, 1), faultAt(null, 4, 'A line is at most')]);
});

describe('a game that stops early', () => {
  it.each([
    ['its result follows its moves', game('1. e6 f4 34-30', '34-30')],
    ['another game follows it', `${game('1. e6 f4', '34-30')}\n${game(WHOLE)}`],
  ])('is whole if %s', (_, text) => {
    const { games, ...complaints } = imported(text);
    expect(games[0].game.result).toMatchObject({ reason: 'recorded', score: { black: 34, white: 30 } });
    expect(complaints).toEqual({ faults: [], warnings: [] });
  });

  it.each([
    ['the file ends within its line', game('1. e6 f4')],
    ['the file ends within a move', game('1. e6 f')],
    ['the file ends within its result', game('1. e6 f4 34-3', '34-30')],
    ["the file ends with a move's number", game('1. e6 f4 2.\n')],
    ['the game before it was closed', `${game(WHOLE)} 64-0\n${game('1. e6 f4\n')}`],
    ['it has fewer moves than it says', game('1. e6 f4\n', '64-0', '[PlyCount "9"]\n')],
  ])('is cut off if %s', (_, text) => {
    expect(entriesIn(text).at(-1)).toMatchObject({ kind: 'fault', message: expect.stringContaining('cut off') });
  });

  it('is kept with a warning where there is no sure sign', () => {
    expect(imported(game('1. e6 f4\n'))).toMatchObject({
      games: [{}],
      warnings: [expect.stringContaining('may be cut off')],
    });
  });
});
