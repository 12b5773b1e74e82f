import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readPreferences } from './preferences';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'outflank-preferences-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, 'reversi-cli.properties'), content);
  return readPreferences(folder, '/here');
}

it('writes every setting with its default, and reads them back', () => {
  const written = readPreferences(join(folder, 'new'), '/here');
  expect(readFileSync(join(folder, 'new/reversi-cli.properties'), 'utf8').match(/^\w+=/gm)).toHaveLength(11);
  expect(written).toEqual(read(''));
  expect(written).toMatchObject({ prompt: 'outflank> ', savesPath: '/here', warnings: [] });
});

const TEXT =
  '! mine\r\nPROMPT = é>\r\nerror_color: Bright Blue \r\nWELCOME_MESSAGE=Hello \\\r\n  th\\u00e9re\r\nsavesPath saves';
it.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
])('reads %s', (_, bytes) => {
  expect(read(bytes)).toMatchObject({
    prompt: 'é> ',
    welcome: 'Hello thére',
    colours: { error: 'bright_blue' },
    savesPath: '/here/saves',
    warnings: [],
  });
});

it('warns of a bad key, colour or folder, and goes on with the default', () => {
  expect(read('PROMT=x\nERROR_COLOR=gren')).toMatchObject({
    colours: { error: 'red' },
    warnings: [expect.stringContaining('did you mean `PROMPT`'), expect.stringContaining('did you mean `green`')],
  });
  expect(readPreferences(join(folder, 'reversi-cli.properties')).warnings).toEqual([
    expect.stringContaining('Cannot write'),
  ]);
});
