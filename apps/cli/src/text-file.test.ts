import { decodeText, readTextFile } from './text-file';

describe('decodeText', () => {
  const clean = 'NAME=Zoë 🂡\nPORT=1\n';
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  it.each([
    ['UTF-8', Buffer.from(clean)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${clean}`)],
    ['CRLF', Buffer.from(clean.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(clean.replaceAll('\n', '\r'))],
    ['UTF-16LE with a mark and CRLF', utf16(`\ufeff${clean.replaceAll('\n', '\r\n')}`)],
    ['UTF-16BE with a mark', utf16(`\ufeff${clean}`).swap16()],
  ])('reads %s like a clean file', (_name, bytes) => {
    expect(decodeText(bytes)).toBe(clean);
  });

  it('reads an empty file', () => {
    expect(decodeText(Buffer.alloc(0))).toBe('');
  });

  it('reads what is not UTF-8 as Windows-1252, as older editors save it', () => {
    expect(decodeText(Buffer.from('# \x93Zoë\x94\r\nPORT=1', 'latin1'))).toBe('# “Zoë”\nPORT=1');
  });

  it.each([
    ['a binary file', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d]), 'it is binary'],
    ['UTF-16LE without a mark', utf16(clean), 'UTF-16 with no byte order mark'],
    ['UTF-16BE without a mark', utf16(clean).swap16(), 'UTF-16 with no byte order mark'],
    ['UTF-16 that is cut off', utf16('\ufeffPORT=1').subarray(0, -1), 'it ends in the middle of a character'],
  ])('refuses %s', (_name, bytes, cause) => {
    expect(() => decodeText(bytes)).toThrow(cause);
  });
});

describe('readTextFile', () => {
  it('names the file and the cause', () => {
    expect(() => readTextFile('absent.yaml')).toThrow('Cannot read absent.yaml: there is no such file.');
    expect(() => readTextFile(__dirname)).toThrow(`Cannot read ${__dirname}: it is a folder.`);
  });
});
