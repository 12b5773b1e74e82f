import { LIMITS } from './limits';
import { linesOf, textOf } from './text';

/** A byte at a time, so that every character and line end is split somewhere. */
const trickled = (content) => ({ chunks: () => [...Buffer.from(content)].map((byte) => Uint8Array.of(byte)) });
const whole = (content) => ({ chunks: () => [Buffer.from(content)] });
const read = (file) => [...textOf(file)].join('');

const TEXT = 'Zoë\nBo\n\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each([whole, trickled])('a file that comes %p', (fileOf) => {
  it.each([
    ['UTF-8', TEXT],
    ['UTF-8 with a mark', `\ufeff${TEXT}`],
    ['Latin-1', Buffer.from(TEXT, 'latin1')],
    ['UTF-16 with a mark', utf16(`\ufeff${TEXT}`)],
    ['big-endian UTF-16 with a mark', utf16(`\ufeff${TEXT}`).swap16()],
    ['Windows', `${TEXT.replaceAll('\n', '\r\n')}\x1a`],
    ['an old Mac', TEXT.replaceAll('\n', '\r')],
  ])('is read as %s writes it', (_, content) => {
    expect(read(fileOf(content))).toBe(TEXT);
  });

  it('is read as Windows-1252 where that goes beyond Latin-1', () => {
    expect(read(fileOf([0x8a, 0x61, 0x92, 0x73]))).toBe('Ša’s');
  });

  it('is cut off if it ends inside a character', () => {
    expect(() => read(fileOf(Buffer.from('Peña, Zoë').subarray(0, -1)))).toThrow('cut off');
  });

  it('has numbered lines, of which the last may be open', () => {
    expect([...linesOf(fileOf('a\r\n\r\nb'))]).toEqual([
      { number: 1, text: 'a', ended: true },
      { number: 2, text: '', ended: true },
      { number: 3, text: 'b', ended: false },
    ]);
  });
});

it('refuses a line that is too long, by its number', () => {
  const lines = (length) => [...linesOf(whole(`a\n${'x'.repeat(length)}\n`))];
  expect(lines(LIMITS.lineCharacters)).toHaveLength(2);
  expect(() => lines(LIMITS.lineCharacters + 1)).toThrow(expect.objectContaining({ line: 2 }));
});
