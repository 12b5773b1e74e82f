import { fileInMemory, readGames } from '@outflank/records';
import iconv from 'iconv-lite';
import { formats } from '.';

const sgf = (charset: string, name: string) => `(;FF[4]GM[2]${charset && `CA[${charset}]`}PB[${name}];B[fe])\r\n`;
const saved = (charset: string, name: string, encoding = charset) => iconv.encode(sgf(charset, name), encoding);
const saying = (words) => expect.stringContaining(words);

/** Black's name for each game, and the message of any other entry. */
const read = (parts: Uint8Array[], encoding?: string) =>
  [...readGames(fileInMemory('games', Buffer.concat(parts)), formats, encoding)].map((entry) =>
    entry.kind === 'game' ? entry.record.players.black : `${entry.kind}: ${entry.message}`,
  );

const NAMES = [
  // The second bytes of these are a backslash and a closing bracket.
  ['Shift_JIS', '能ゾ表'],
  ['sjis', '江ゾ'],
  ['Big5', '許功也'],
  ['EUC-JP', '山野花子'],
  ['ISO-2022-JP', '山野花子'],
  ['GBK', '王喆'],
  ['EUC-KR', '김민준'],
  ['ISO-8859-2', 'Michał Dvořák'],
  ['ISO-8859-1', 'José'],
  ['windows-1251', 'Иван'],
];

describe.each(NAMES)('%s with %s', (charset, name) => {
  const note = (why) => `warning: Read as ${charset}, ${why}. Text as read: \`${name.split(' ')[0]}\`.`;

  it('is read as declared or named, and reported', () => {
    expect(read([saved(charset, name)])).toEqual([note('which the file declares'), name]);
    expect(read([saved('', name, charset)], charset)).toEqual([note('as you asked'), name]);
    expect(read([saved('KOI8-R', name, charset)], charset)).toEqual([saying('The file declares KOI8-R'), name]);
  });

  it.each(['utf-8', 'utf-16le', 'utf-16be'])('is not garbled once it is saved again as %s', (encoding) => {
    const bytes = iconv.encode(sgf(charset, name), encoding, { addBOM: encoding !== 'utf-8' });
    const entries = encoding === 'utf-8' ? [saying(`Read as UTF-8, and not as ${charset}`), name] : [name];
    expect([read([bytes]), read([bytes], charset)]).toEqual([entries, entries]);
  });
});

it.each(['José', 'Łukasz', 'DVOŘÁK', 'Иван', '½', '李', '🂡'])('keeps %s in UTF-8 under an East Asian name', (name) => {
  for (const charset of ['GBK', 'Shift_JIS', 'EUC-KR']) expect(read([saved(charset, name, 'utf-8')])).toContain(name);
});

it('says nothing of ASCII', () => {
  expect(read([saved('Shift_JIS', 'Ann'), saved('Klingon', 'Bo', 'ascii')], 'GBK')).toEqual(['Ann', 'Bo']);
});

it('reads each game of a collection in its own charset, wherever the chunks end', () => {
  const games = [saved('GBK', '王喆'), Buffer.from(`\ufeff${sgf('GBK', '王伟')}`), saved('', 'Zoë', 'latin1')];
  for (let shift = 0; shift < 45; shift += 4) {
    const first = iconv.encode(`大会\n(;PB[ゾ]CA[SJIS]GM[2](;B[fe]C[表]))${' '.repeat(65_460 + shift)}`, 'sjis');
    expect(read([first, ...games, games[0]])).toEqual([
      ...[saying('SJIS'), 'ゾ', saying('GBK'), '王喆', '王伟'],
      ...[saying('windows-1252, which is a guess'), 'Zoë', '王喆'],
    ]);
  }
});

it.each([
  ['', 'declares no encoding'],
  ['UTF-8', 'declares UTF-8, but is not in it'],
  ['ANSI', 'declares ANSI, which is not a known encoding'],
])('says that Windows-1252 is a guess under CA[%s], and how to name another', (charset, words) => {
  expect(read([saved(charset, 'Peña', 'latin1')])).toEqual([expect.stringMatching(`${words}.*--encoding`), 'Peña']);
});

it('stops at bytes that do not fit', () => {
  expect(read([saved('SJIS', 'Ann'), saved('SJIS', 'Zoë ', 'latin1')])).toEqual([
    'Ann',
    expect.stringMatching(/^fault: .*is not in SJIS.*--encoding/),
  ]);
  expect(read([saved('', 'Peña', 'latin1')], 'utf-8')).toEqual([expect.stringMatching(/^fault: .*not in utf-8/)]);
});

it.each(['Shift_JIS', 'utf-16le', 'utf-16be'])('reads other formats in %s, if it is named', (encoding) => {
  const pgn = iconv.encode('[Black "能ゾ表"]\n[White "Bo"]\n\n1. f5 *\n', encoding);
  expect(read([pgn], encoding)).toContain('能ゾ表');
});
