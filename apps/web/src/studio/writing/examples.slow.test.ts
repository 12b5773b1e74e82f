import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOTS } from '../../../test/sheets';
import { coloursOf } from './colours';
import { helpAt } from './help';
import { misreadings } from './quoting';
import { sourceOf } from './scalar-source';
import { readSheet } from './sheet';
import { suggestAt } from './suggest';

const FILES = Object.entries({ rules: 'reversi', cards: 'santorini' }).flatMap(([name, gameType]) => {
  const folder = join(__dirname, '../../../../../examples', name);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => [file, ROOTS[gameType], readFileSync(join(folder, file), 'utf8')]);
});

const scalarsOf = (value, path = []) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([step, inner]) => scalarsOf(inner, [...path, step]))
    : [
        [
          path.join('.'),
          String(value)
            .trim()
            .replace(/\s*\n\s*/g, ' '),
        ],
      ];

it.each(FILES)('reads %s as the parser does', (_, root, text) => {
  const sheet = readSheet({ root }, text);
  const values = sheet.items.filter(({ kind }) => kind === 'value');
  expect(values.map((item) => [item.path.join('.'), sourceOf(text, item).text])).toEqual(scalarsOf(parse(text)));
  expect(misreadings(sheet)).toEqual([]);
});

it.each(FILES.filter(([file]) => ['slide.yaml', 'porter.yaml'].includes(file)))(
  'follows each keystroke of %s',
  (_, root, text) => {
    for (let end = 0; end <= text.length; end++) {
      const sheet = readSheet({ root }, text.slice(0, end));
      expect(suggestAt(sheet, end)?.from ?? end).toBeLessThanOrEqual(end);
      expect(helpAt(sheet, end).word?.title).not.toBe('');
      expect(coloursOf(sheet).filter(({ from, to }) => from >= to || to > end)).toEqual([]);
    }
  },
);
