import { fileInMemory } from './game-file';
import { LIMITS } from './limits';
import { readGames } from './read-games';
import { NO_METADATA } from './record';
import { linesOf } from './text';

/** Found by its id, with a game a line that is named after the line. */
const format = (id, firstGame = 1) => ({
  id,
  find: ({ text }) => (text.includes(id) ? text.indexOf(id) : null),
  *read(file) {
    for (const { number, text } of linesOf(file)) {
      const record = { ...NO_METADATA, kind: 'moves', moves: [], players: { black: text } };
      yield { kind: 'game', game: firstGame + number - 1, line: number, format: id, record };
    }
  },
});
const FORMATS = [format('one'), format('two'), format('tw')];
const read = (content, formats = FORMATS) => [...readGames(fileInMemory('file', Buffer.from(content)), formats)];
const saying = (words) => expect.stringContaining(words);

it('takes the format that starts earliest, and then the first listed', () => {
  expect(read('two one')).toMatchObject([{ format: 'two' }]);
});

it.each([
  ['', 'empty'],
  ['\ufeff', 'empty'],
  [' \r\n\r\n', 'empty'],
  ['three', 'one, two, tw'],
  [Buffer.from('Pe\xf1a', 'latin1'), 'name another with --encoding'],
  [Buffer.from('one', 'utf16le'), 'UTF-16 with no byte order mark'],
  [Buffer.from('one Peña', 'utf16le').swap16(), 'UTF-16 with no byte order mark'],
])('says why it cannot read %j', (content, words) => {
  expect(read(content)).toEqual([{ kind: 'unknown', message: saying(words) }]);
});

it.each([
  ['\xef\xbb\xbfone\xc3', 'cut off'],
  ['\xef\xbb\xbfone Pe\xf1a, Bo', 'mixes encodings'],
])('rejects %j, and does not take it for a file with no games', (content, words) => {
  expect(read(Buffer.from(content, 'latin1'))).toMatchObject([{ kind: 'fault', message: saying(words) }]);
});

it('refuses a file that is too large without reading it', () => {
  const file = { name: 'file', size: LIMITS.fileBytes + 1, chunks: jest.fn(), beside: () => null };
  expect([...readGames(file, FORMATS)]).toMatchObject([{ kind: 'fault', message: saying('at most 1 GB') }]);
  expect(file.chunks).not.toHaveBeenCalled();
});

it('stops at the most games that a file may hold', () => {
  expect(read('one\none\none', [format('one', LIMITS.gamesInFile)])).toMatchObject([
    { kind: 'game' },
    { kind: 'fault', game: null, line: 2, message: saying('at most 1,000,000 games') },
  ]);
});

it('rejects a game that is past a limit alone, and the rest of a file that cannot be read', () => {
  expect(read(`${'one'.repeat(40)}\none\n${'x'.repeat(LIMITS.lineCharacters + 1)}`)).toMatchObject([
    { kind: 'fault', game: 1 },
    { kind: 'game', game: 2 },
    { kind: 'fault', game: null, line: 3 },
  ]);
});
