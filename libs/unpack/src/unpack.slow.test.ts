import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { bytesOf, fileInMemory } from '@outflank/records';
import { tarOf, zipOf } from '../test/archives';
import { Allowance } from './allowance';
import { TempFile } from './temp-file';
import { forEachUnpacked, withUnpacked } from './unpack';

const MB = 2 ** 20;
const textOf = (file) => file && bytesOf(file, Infinity).toString();
const small = () => ({ allowance: new Allowance({ subject: 'An upload', bytes: MB, files: 3 }) });
const refusal = (words: string, name = 'a') => [[name, { fault: expect.stringContaining(words) }]];

const contentsOf = (bytes: Uint8Array | string, options = {}) =>
  withUnpacked(
    fileInMemory('a', Buffer.from(bytes)),
    (files) => files.map((each) => [each.name, 'fault' in each ? { fault: each.fault } : textOf(each.file)]),
    options,
  );

const tarGzipOf = async (files) => gzipSync(await tarOf(files));
const ARCHIVES = [
  ['zip', zipOf],
  ['zip with no compression', (files) => zipOf(files, { level: 0 })],
  ['zip64', (files) => zipOf(files, { zip64: true })],
  ['tar', tarOf],
  ['tar.gz', tarGzipOf],
] as const;

afterEach(() => jest.restoreAllMocks());

it('gives a plain file as it is, and gzip files that were joined as one', async () => {
  expect(await contentsOf('BZh f5')).toEqual([['a', 'BZh f5']]);
  expect(await contentsOf(Buffer.concat([gzipSync('f5'), gzipSync('d6')]))).toEqual([['a', 'f5d6']]);
});

it('takes zeros after a gzip file for padding, unless more follows them', async () => {
  for (const padding of [Buffer.alloc(3), Buffer.alloc(200_000)]) {
    const padded = Buffer.concat([gzipSync('f5'), gzipSync('d6'), padding]);
    expect(await contentsOf(padded)).toEqual([['a', 'f5d6']]);
    expect(await contentsOf(Buffer.concat([padded, gzipSync('c3')]))).toEqual(refusal('more data after its end'));
  }
});

it.each([
  ['Shift_JIS', '対戦表.csv'],
  ['Big5', '成功.pgn'],
])('reads a file whose name in %s has a backslash before its dot', async (encoding, name) => {
  const zip = await zipOf(
    { [name]: 'f5' },
    { useUnicodeFileNames: false, encodeText: (text) => iconv.encode(text, encoding) },
  );
  expect(await contentsOf(zip)).toEqual([[expect.stringContaining('\\.'), 'f5']]);
  expect(await contentsOf(zip, { encoding })).toEqual([[`a/${name}`, 'f5']]);
  expect(await contentsOf(await zipOf({ [name]: 'f5', 'd\\.b': 'x' }), { encoding })).toEqual([[`a/${name}`, 'f5']]);
});

describe.each([
  ['given together', (files) => Promise.resolve(files)],
  ['in one archive', async (files) => ({ all: await zipOf(files) })],
])('name files in a zip of their own, %s', (_, arrange) => {
  const year = () => zipOf({ 'year.wtb': '' });
  async function namesWith(others) {
    const files = Object.entries(await arrange({ 'ffo/2024.zip': await year(), ...others }));
    const found = [];
    await forEachUnpacked(
      files.map(([name, bytes]) => ({ file: fileInMemory(name, bytes) })),
      async (_, unpacked) => {
        for (const { name, file } of unpacked)
          if (name.endsWith('year.wtb')) found.push(textOf(file.beside('WTHOR.JOU')), textOf(file.beside('WTHOR.TRN')));
      },
    );
    return found;
  }

  it('are found in the same folder, together or apart', async () => {
    const both = await zipOf({ 'in/wthor.jou': 'players', 'WTHOR.TRN': 'events', 'lisezmoi.txt': '' });
    expect(await namesWith({ 'ffo/names.zip': both })).toEqual(['players', 'events']);
    const [jou, trn] = [await zipOf({ 'WTHOR.JOU': 'players' }), await zipOf({ 'WTHOR.TRN': 'events' })];
    expect(await namesWith({ 'ffo/1.zip': jou, 'ffo/3.zip': trn })).toEqual(['players', 'events']);
  });

  it('are not taken from another folder, another collection, one of two, or a cut-off zip', async () => {
    const names = await zipOf({ 'WTHOR.JOU': 'players' });
    for (const others of [
      { 'club/names.zip': names },
      { 'ffo/club.zip': await zipOf({ 'WTHOR.JOU': 'players', 'club.wtb': '' }) },
      { 'ffo/old.zip': names, 'ffo/new.zip': names },
      { 'ffo/names.zip': names.subarray(0, 50) },
    ])
      expect(await namesWith(others)).toEqual([null, null]);
  });
});

describe.each(ARCHIVES)('%s', (_, pack) => {
  it('gives its files in order, without hidden ones, whatever their names', async () => {
    const [long, deep] = ['f5d6\n'.repeat(40_000), `${'année/'.repeat(30)}c`];
    const hidden = { '.DS_Store': 'x', '__MACOSX/b': 'x', 'd/._b': 'x', '.git/b': 'x' };
    const files = { z: long, ...hidden, [deep]: 'c', 'b.gz': gzipSync('b'), '../up': '', in: await pack({ x: 'y' }) };
    expect(await contentsOf(await pack(files))).toEqual([
      ['a/../up', ''],
      [`a/${deep}`, 'c'],
      ['a/b.gz', 'b'],
      ['a/in/x', 'y'],
      ['a/z', long],
    ]);
  });

  it('finds a companion in the same folder, elsewhere in the archive, or beside it, gzipped or not', async () => {
    const bytes = await pack({ '1/games': '', '1/one': 'near', one: 'far', 'names/Two.GZ': gzipSync('elsewhere') });
    const beside = [
      fileInMemory('three.gz', gzipSync('beside')),
      fileInMemory('four', gzipSync('cut').subarray(0, 12)),
    ];
    const found = await withUnpacked(fileInMemory('a', bytes, beside), ([{ file }]) =>
      ['ONE', 'TWO', 'THREE', 'FOUR', 'FIVE'].map((name) => textOf(file.beside(name))),
    );
    expect(found).toEqual(['near', 'elsewhere', 'beside', null, null]);
  });

  it('is refused if it is cut off', async () => {
    const bytes = await pack({ b: 'f5d6\n'.repeat(2000) });
    expect(await contentsOf(bytes.subarray(0, bytes.length / 2))).toEqual(refusal('cut off'));
  });

  it('is refused whole past a limit, and takes nothing from the files after it', async () => {
    const options = small();
    const [half, many] = [Buffer.alloc(MB / 2 + 1), { b: '', c: '', d: '', e: '' }];
    expect(await contentsOf(await pack({ b: half, c: half }), options)).toEqual(refusal('at most 1 MB after'));
    expect(await contentsOf(await pack({ b: gzipSync(half), c: gzipSync(half) }), options)).toEqual(refusal('1 MB'));
    expect(await contentsOf(await pack(many), options)).toEqual(refusal('at most 3 files'));
    expect(await contentsOf(await pack({ b: 'f5' }), options)).toEqual([['a/b', 'f5']]);
  });

  it('is refused if it holds only hidden files', async () => {
    expect(await contentsOf(await pack({ '.b': 'x' }))).toEqual(refusal('holds no files'));
  });

  it('gives nothing once it is stopped', async () => {
    expect(await contentsOf(await pack({ b: 'f5' }), { signal: AbortSignal.abort() })).toEqual([]);
  });
});

it('counts the files of an upload together, packed or not', async () => {
  const [options, half] = [small(), 'x'.repeat(MB / 2)];
  expect(await contentsOf(half, options)).toEqual([['a', half]]);
  expect(await contentsOf(gzipSync(half), options)).toEqual([['a', half]]);
  expect(await contentsOf(gzipSync('x'), options)).toEqual(refusal('1 MB'));
});

it('writes nothing of a gzip file that is too large', async () => {
  const add = jest.spyOn(TempFile.prototype, 'add');
  expect(await contentsOf(gzipSync(Buffer.alloc(MB + 1)), small())).toEqual(refusal('1 MB'));
  expect(add).not.toHaveBeenCalled();
});

it('does not believe the sizes in a zip file', async () => {
  const bytes = await zipOf({ b: Buffer.alloc(20 * MB) }, { zip64: false, dataDescriptor: false });
  for (const at of [22, bytes.indexOf('PK\x01\x02') + 24]) bytes.writeUInt32LE(10, at);
  expect(await contentsOf(bytes, small())).toEqual(refusal('damaged', 'a/b'));
});

it('unpacks four deep, and no deeper', async () => {
  const nested = (depth) => (depth === 0 ? 'f5' : gzipSync(nested(depth - 1)));
  expect(await contentsOf(nested(4))).toEqual([['a', 'f5']]);
  expect(await contentsOf(nested(5))).toEqual(refusal('at most 4 deep'));
});

it('refuses a file whose checksum is wrong, and keeps the others of its archive', async () => {
  const zip = await zipOf({ b: 'f5d6', c: 'c4e3' }, { level: 0 });
  zip.write('f5f6', zip.indexOf('f5d6'));
  expect(await contentsOf(zip)).toEqual([...refusal('damaged', 'a/b'), ['a/c', 'c4e3']]);
  const gzip = gzipSync('f5d6', { level: 0 });
  gzip.write('f5f6', gzip.indexOf('f5d6'));
  expect(await contentsOf(gzip)).toEqual(refusal('damaged'));
});

it.each([
  ['holds no files', () => zipOf({})],
  ['encrypted', () => zipOf({ b: 'f5' }, { password: 'x' })],
  ['encrypted', () => zipOf({ b: 'f5' }, { password: 'x', zipCrypto: true })],
  ['as CSV', () => zipOf({ '[Content_Types].xml': '', 'xl/workbook.xml': '' })],
  ['as CSV', () => zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': '' })],
  ['outflank restore', () => tarGzipOf({ 'outflank-backup.json': '{}', events: Buffer.alloc(2 * MB) })],
  ['bzip2', () => 'BZh91AY&SY'],
  ['7z', () => Buffer.from('377abcaf271c', 'hex')],
  ['xz', () => Buffer.from('fd377a585a00', 'hex')],
  ['rar', () => 'Rar!\x1a\x07\x01\0'],
])('says "%s"', async (words, make) => {
  expect(await contentsOf(await make(), small())).toEqual(refusal(words));
});

it("leaves a word processor's document as one file", async () => {
  const bytes = await zipOf({ '[Content_Types].xml': '', 'word/document.xml': '' });
  expect(await contentsOf(bytes)).toEqual([['a', bytes.toString()]]);
});
