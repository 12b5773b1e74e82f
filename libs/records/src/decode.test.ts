import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decodeChunks } from './decode';
import { fileInMemory } from './game-file';

const CHUNK_BYTES = 64 * 1024;
const decode = (bytes) => [...decodeChunks(fileInMemory('file', bytes))].join('');

const utf8 = (text) => Buffer.from(text);
const windows1252 = (text) => iconv.encode(text, 'windows-1252');
const markedUtf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const UNICODE = [
  ['UTF-8', utf8],
  ['UTF-8 with a mark', (text) => utf8(`\ufeff${text}`)],
  ['UTF-16LE with a mark', markedUtf16],
  ['UTF-16BE with a mark', (text) => markedUtf16(text).swap16()],
];

const NAMES = [
  ...['Peña', 'José', 'Zoë', 'Müller', 'Weiß', 'Åsa', 'Søren', 'François', 'João', 'Þór', 'Guðrún', 'Šimek', 'Žan'],
  ...['Lecœur', 'Croÿ', 'O’Neil', 'ÉMILE', 'MUÑOZ', 'Hämäläinen', 'Niccolò', 'Ann', '“Bo”', '1º', '5 €'],
];

describe.each([...UNICODE, ['Windows-1252', windows1252]])('%s', (_, encode) => {
  it.each(['', 'a', 'f5d6\n', 'é', 'Peña', 'José', 'Croÿ\n', 'Peña\x1a', 'f5\x1a'])(
    'reads the short text %j',
    (text) => {
      expect(decode(encode(text))).toBe(text);
    },
  );

  it.each(['OTTO - Peña', 'BM Peña', '# coding: utf-8\nJosé', '<meta charset="windows-1252">Peña'])(
    'is not misled by how %j starts',
    (text) => expect(decode(encode(text))).toBe(text),
  );

  it('reads a character that comes late, on either side of a chunk boundary or across it', () => {
    for (const before of [-4, -3, -2, -1, 0].map((shift) => 5 * CHUNK_BYTES + shift)) {
      const text = `${'x'.repeat(before)}€ Peña\n`;
      expect(decode(encode(text)).slice(before)).toBe('€ Peña\n');
    }
  });

  it('reads any list of names', () => {
    const names = fc.array(fc.constantFrom(...NAMES), { minLength: 1, maxLength: 4 });
    const [separator, end] = [fc.constantFrom(' ', ' – ', ',', '\r\n', '"]\n[White "'), fc.constantFrom('', '\n')];
    const texts = fc.tuple(names, separator, end).map(([list, between, last]) => list.join(between) + last);
    fc.assert(
      fc.property(texts, (text) => expect(decode(encode(text))).toBe(text)),
      { seed: 13, numRuns: 100 },
    );
  });
});

it.each(UNICODE)('reads other scripts in %s, wherever the sample ends', (_, encode) => {
  for (const text of ['村上健', ...['', 'é', 'éa', 'éab'].map((start) => start + '🂡'.repeat(70_000))]) {
    expect(decode(encode(text)) === text).toBe(true);
  }
});

it('reads the quotes, dashes and euro sign of Windows-1252', () => {
  expect(decode(Buffer.from([0x93, 0x80, 0x94, 0x20, 0x96, 0x97, 0x20, 0x91, 0x8a, 0x92]))).toBe('“€” –— ‘Š’');
});

it('keeps the bytes that Windows-1252 leaves undefined', () => {
  expect(decode(Buffer.from([0x61, 0x81, 0x62, 0x9d]))).toBe('a\x81b\x9d');
});

it.each([
  ['a UTF-8 mark', '\ufeffZoë\n'],
  ['much UTF-8', 'Zoë\n'.repeat(100_000)],
])('refuses Windows-1252 after %s', (_, start) => {
  expect(() => decode(Buffer.concat([utf8(start), windows1252('Peña, Bo\n')]))).toThrow('mixes encodings');
});

it.each(UNICODE)('refuses %s that ends inside a character', (_, encode) => {
  expect(() => decode(encode('Peña, Zoë').subarray(0, -1))).toThrow('cut off');
});

it('reads only the start of a large file before it gives text', () => {
  let chunksRead = 0;
  function* chunks() {
    for (; chunksRead < 1000; chunksRead++) yield Buffer.alloc(CHUNK_BYTES, 'Zoë');
  }
  const [first] = decodeChunks({ chunks });
  expect(first).toMatch(/^ZoëZoë/);
  expect(chunksRead).toBeLessThan(5);
});
