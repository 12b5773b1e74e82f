import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesIn, faultAt, gameAt, imported, recordsIn, WIPEOUT } from '../../../test/notations';
import { table } from './table';

const WON = WIPEOUT.join('');
const EARLY = 'f5d6c3d3c4';
const squaresOf = (text) => text.match(/../g);
const lines = (...rows) => `${rows.join('\n')}\n`;
const warningsIn = (text) => entriesIn(text).flatMap(({ kind, message }) => (kind === 'warning' ? message : []));

/** The record of a table of one game that stops early, and that gives no warning. */
function only(header, row) {
  const entries = entriesIn(lines(`${header},Moves`, `${row},${EARLY}`));
  expect(entries).toMatchObject([{ kind: 'game', format: 'table' }]);
  return entries[0].record;
}

it('reads a table of ids, winners and moves', () => {
  const text = readFileSync(join(__dirname, '../../../test/reported/table-id-winner-moves.csv'), 'utf8');
  const { games, faults, warnings } = imported(`${text}703,-1,${EARLY}\n704,0,${EARLY}\n`);
  expect([faults, warnings]).toEqual([[], []]);
  expect(games.map(({ game }) => game.result.winners)).toEqual([['black'], ['black'], ['black'], ['white'], []]);
});

describe('the layout', () => {
  const [head, row] = ['Black,White,Moves', `Ann,Bo,${EARLY}`];
  it.each([
    ['Excel’s separator line', lines('sep=;', 'Black;White;Moves', `Ann;Bo;${EARLY}`)],
    ['titles and empty rows', lines('Club night, B2 league', 'Date:,2025-01-30', ',,', head, '', row, ',,')],
    ['empty columns', lines(',Black,,White,Moves,,', `,Ann,,Bo,${EARLY},,`)],
    ['a total', lines(head, row, 'Total,,1')],
    ['an index', lines(`,${head}`, `0,${row}`)],
    ['an index with no header', lines(head, `1,${row}`)],
    ['line breaks in cells', lines(`Notes,${head}`, `"a ""b"",\n\nc",Ann,Bo,"f5 d6\nc3 d3, c4"`)],
    ['commas between the moves', lines('Black;White;Moves', 'Ann;Bo;f5,d6,c3,d3,c4')],
    ['one move to a cell', lines(head, 'Ann,Bo,f5,d6,c3,d3,c4,,')],
    ['numbered columns of moves', lines('1,2,3,4,5,6,Black,White', 'f5,d6,c3,d3,c4,,Ann,Bo')],
    ['a script’s list', lines(head, `Ann,Bo,"['f5', 'd6', 'c3', 'd3', 'c4']"`)],
    ['Markdown', lines('# Games', '| Black | White | Moves |', '|:--|---|--:|', `| Ann | Bo | \`${EARLY}\` |`)],
    ['moves in two halves', lines('Black,White,Moves 1-3,Moves 4-6', 'Ann,Bo,f5d6c3,d3c4')],
    ['an opening', lines(`Opening,${head}`, `f5d6c3,${row}`)],
    ['a count named Moves', lines(`${head},Game`, `Ann,Bo,5,${EARLY}`)],
    ['French', lines('Joueur noir;Blancs;Coups', `Ann;Bo;${EARLY}`)],
    ['German', lines('Weiß\tSchwarz\tZüge', `Bo\tAnn\t${EARLY}`)],
    ['Japanese', lines('黒番,白番,棋譜', 'Ann,Bo,Ｆ５Ｄ６Ｃ３Ｄ３Ｃ４')],
  ])('may have %s', (_, text) =>
    expect(entriesIn(text)).toMatchObject([
      { format: 'table', record: { players: { black: 'Ann', white: 'Bo' }, moves: squaresOf(EARLY), playedOn: null } },
    ]),
  );

  it('follows a second header', () => {
    const text = lines(head, row, head, row, 'Moves,White,Black', `${EARLY},Bo,Ann`);
    expect(recordsIn(text).map(({ players }) => players.black)).toEqual(['Ann', 'Ann', 'Ann']);
  });

  it('with no header gives the moves alone, and says so', () => {
    expect(entriesIn(lines('Ann,Bo,f?d6c3d3', row, row))).toMatchObject([
      { kind: 'warning', game: null, message: expect.stringContaining('no header') },
      faultAt(1, 1, 'where a move is due'),
      { line: 2, record: { players: {}, moves: squaresOf(EARLY) } },
      gameAt(3, 3),
    ]);
  });

  it.each([
    [lines('Id,First,Second', `a,${EARLY},f5f6e6f4e3`), 'could be in `First` and `Second`'],
    [lines('Black,Opening,Moves', 'Ann,f5d6c3d3,60'), 'only openings'],
  ])('is refused in %j', (text, words) =>
    expect(entriesIn(text)).toMatchObject([{ game: null, message: expect.stringContaining(words) }]),
  );

  it.each([
    lines('moves', EARLY),
    lines('id,moves', `1,${EARLY}`),
    lines('id,opening', `1,${EARLY}`),
    lines('Black,White', 'f5,d6,c3,d3,c4'),
    lines('year,moves', `2024,${EARLY}`),
    lines('Club, 2024', `"${EARLY}",,`),
    lines('1,f5,d6,c3,d3,c4'),
  ])('%j is still a transcript', (text) =>
    expect(entriesIn(text)).toMatchObject([
      { format: 'transcript', record: { moves: squaresOf(EARLY), playedOn: null } },
    ]),
  );

  it.each([
    lines(`{"id":1,"moves":"${EARLY}"}`),
    lines('# Files', '```', head, row, '```'),
    lines('game_id,ply,seat,move', 'a,1,black,f5', 'a,2,white,d6'),
    lines('Black,Ann', 'White,Bo', `Moves,${EARLY}`),
    lines('No,Black,White', '1,f5,d6', '2,c3,d3', '3,c4,f4'),
  ])('%j is no table', (text) => expect(table.find({ text, bytes: Buffer.from(text), size: text.length })).toBeNull());
});

it('rejects only a bad row, by its line', () => {
  const good = `${EARLY},"Ann",Bo`;
  const text = lines(
    'Moves,Black,White',
    good,
    `${EARLY},"Ann,Bo`,
    good,
    `${EARLY},Lee, Ann,Bo`,
    ',Ann,Bo',
    'f5d6?3,Ann,Bo',
    'Round two',
    `${EARLY},Ann "A" Lee,Bo`,
  );
  expect(entriesIn(text)).toEqual([
    gameAt(1, 2),
    faultAt(2, 3, 'not closed'),
    gameAt(3, 4),
    faultAt(4, 5, 'more cells'),
    faultAt(5, 6, 'no moves'),
    faultAt(6, 7, 'where a move is due'),
    { kind: 'warning', game: null, line: 8, message: expect.stringContaining('Round two') },
    gameAt(7, 9),
  ]);
});

it('rejects a damaged last move in a cell of its own', () => {
  expect(entriesIn(lines('Black,1,2,3,4,5', 'Ann,f5,d6,c3,d3,c?'))).toEqual([faultAt(1, 2, 'where a move is due')]);
});

it.each(['1620', '"1,620"', '1.620', '1 620', '1.620e3', '１６２０'])('reads the rating %s', (text) =>
  expect(only('White Elo', text).ratings).toEqual({ white: 1620 }),
);

it('notices a cut anywhere in the last row', () => {
  const [kept, last] = [lines('id,winner,moves', `1,1,${WON}`), `22,1,${WON}`];
  for (let end = 1; end < last.length; end++)
    expect(entriesIn(kept + last.slice(0, end)).at(-1).message).toContain('cut off');
  expect(warningsIn(kept + last)).toEqual([]);
});

describe('a result', () => {
  it.each([
    ['Winner', 'Black', 'black', null],
    ['Winner', 'W', 'white', null],
    ['winner', '-1.0', 'white', null],
    ['winner', '0', null, null],
    ['Black,White,Winner', 'Ann,Bo,BO', 'white', null],
    ['Uitslag', 'remise', null, null],
    ['勝敗', '白勝ち', 'white', null],
    ['Result', '0-1', 'white', null],
    ['Result', '="0-1"', 'white', null],
    ['Result', '½-½', null, null],
    ['White,Black,Result', 'Bo,Ann,½-½', null, null],
    ['White,Black,Score (B-W)', 'Bo,Ann,40-24', 'black', { black: 40, white: 24 }],
    ['Result,Score', '0-1,6-3', 'white', null],
    ['Score', '34 – 30', 'black', { black: 34, white: 30 }],
    ['Winner,Score', 'white,30-34', 'white', { black: 30, white: 34 }],
    ['White discs,Score noir', '40,24', 'white', { black: 24, white: 40 }],
    ['Black points,White points', '0.5,0.5', null, null],
    ['black_score', '1', 'black', null],
    ['blackPlayerId,blackScore,blackTheoreticalScore', '7,20,33', 'white', { black: 20, white: 44 }],
  ])('under %s is read from %s', (header, row, winner, score) =>
    expect(only(header, row).result).toMatchObject({ winner, score }),
  );

  it.each([
    ['Result', '0'],
    ['Result', 'win'],
    ['Winner', '2'],
    ['Vainqueur', 'B'],
    ['Score', '34'],
    ['Black,White,Winner', 'White,Bo,White'],
    ['Player 1,Player 2,Result', 'Ann,Bo,1-0'],
    ['Player,Opponent,Winner', 'Ann,Bo,1'],
    ['Result (W-B)', '34-30'],
    ['White,Black,Result', 'Bo,Ann,1-0'],
    ['White,Score,Black', 'Bo,40-24,Ann'],
    ['Home,Away,Result', 'Bo,Ann,1-0'],
    ['Winner,Loser,Score', 'Bo,Ann,40-24'],
    ['Black,White,Result', 'Ann,Bo,W'],
    ['Score', '6-3'],
  ])('under %s is not guessed from %s', (header, row) => {
    const text = lines(`${header},Moves`, `${row},${EARLY}`);
    expect(recordsIn(text)).toMatchObject([{ result: null }]);
    expect(warningsIn(text)).not.toEqual([]);
  });

  it('may leave out the empty squares', () => {
    expect(recordsIn(lines('Black score,Moves', `13,${WON}`))[0].result.score).toEqual({ black: 13, white: 0 });
  });

  it('has White first where the names and the boards do', () => {
    const text = lines('White,Black,Result,Moves', `Bo,Ann,0-1,${WON}`, `Bo,Ann,1-0,${EARLY}`);
    expect(recordsIn(text).map(({ result }) => result.winner)).toEqual(['black', 'white']);
    expect(warningsIn(text)).toEqual([expect.stringContaining('White first')]);
  });

  it.each([
    [
      'a winner’s score that comes first',
      'Black,White,Score',
      ['a,b,0-13', 'a,b,0-13', 'a,b,40-24'],
      [WON, WON, EARLY],
    ],
    ['winners of 0 and 1', 'winner', ['1', '0'], [EARLY, EARLY]],
    ['a code beside one that is wrong', 'winner', ['0', '1'], [WON, EARLY]],
  ])('does not end a game early with %s', (_, header, cells, games) => {
    const text = lines(`${header},Moves`, ...cells.map((each, at) => `${each},${games[at]}`));
    expect(entriesIn(text).slice(-2)).toMatchObject([
      { record: { result: null } },
      { message: expect.stringContaining('which side is meant') },
    ]);
  });

  it('is refused where a row names two winners', () => {
    expect(entriesIn(lines('Winner,Result,Moves', `black,W+R,${EARLY}`))).toEqual([faultAt(1, 2, 'says both')]);
  });

  it('is refused in a code that the boards contradict', () => {
    expect(entriesIn(lines('winner,moves', `0,${WON}`, `0,${EARLY}`))).toEqual([
      faultAt(1, 2, 'should mean a draw'),
      faultAt(2, 3, 'should mean a draw'),
    ]);
  });
});

it.each([
  ['45687', '2025-01-30'],
  ['45687.75', '2025-01-30'],
  ['1/30/25 14:05', '2025-01-30'],
  ['30.01.98', '1998-01-30'],
  ['30-Jan-25', '2025-01-30'],
  ['"Thursday, January 30, 2025"', '2025-01-30'],
  ['mardi 3 juin 2025', '2025-06-03'],
  ['3. März 2025', '2025-03-03'],
  ['mar 5 de agosto de 2025', '2025-08-05'],
  ['2025年1月30日(木)', '2025-01-30'],
  ['2025-01-30T23:00:00.000Z', '2025-01-30'],
  ['1738231200000', '2025-01-30'],
  ['2025.0', '2025'],
  ['NA', null],
])('reads the date %s', (text, playedOn) => expect(only('Date,Black', `${text},Ann`).playedOn).toBe(playedOn));

it.each(['24/01/30', '30.01.24', '01-02-24 14:05'])('leaves out %s, whose year may be at either end', (text) => {
  expect(entriesIn(lines('Black,Date,Moves', `Ann,${text},${EARLY}`))).toMatchObject([
    { record: { playedOn: null } },
    { message: expect.stringContaining('year first or last') },
  ]);
});

it('keeps only the year of an ambiguous date', () => {
  const text = lines('Black,Date,Moves', `Ann,1/2/24,${EARLY}`);
  expect(entriesIn(text)).toMatchObject([{ record: { playedOn: '2024' } }, { kind: 'warning', game: 1 }]);
});

it('reads the columns of an export, without the guard against formulas', () => {
  const header =
    'black,white,black_rating,variant,overrides,year,played_on,created_at,tournament,site,outcome,end_reason,winner';
  const row = `'=Ann,O'Bo,1500.5,standard,"{""clock"": {""a"": 1}}",2024,2024-05-06,2025-01-01,'+Cup,https://a.org/1,win,resigned,white`;
  expect(only(header, row)).toMatchObject({
    players: { black: '=Ann', white: "O'Bo" },
    ratings: { black: 1500.5 },
    playedOn: '2024-05-06',
    tournament: '+Cup',
    site: 'a.org',
    result: { winner: 'white', reason: 'resigned' },
  });
});

it('reads a variant, and refuses rules that it cannot hold', () => {
  expect(only('Variant,XOT', 'Anti,TRUE')).toMatchObject({ rules: { anti: {} }, opening: 'xot' });
  expect(entriesIn(lines('Variant,Komi,Moves', `torus,0,${EARLY}`, `,2.5,${EARLY}`))).toEqual([
    faultAt(1, 2, '`torus`'),
    faultAt(2, 3, '`Komi`'),
  ]);
});

it('warns once of each column that it does not use', () => {
  const row = `Ann,Bo,34,1500,fine,${EARLY}`;
  const text = lines('Player 1,Player 2,Black,Elo,Notes,Moves', row, row);
  expect(warningsIn(text).map((message) => /`(.*?)`/.exec(message)[1])).toEqual([
    'Player 1',
    'Player 2',
    'Black',
    'Elo',
  ]);
  expect(recordsIn(text).map(({ players }) => players)).toEqual([{}, {}]);
});
