import fc from 'fast-check';
import { Position } from './position';
import { makePosition, parsePosition } from './position-text';

it('writes squares one space apart, and a row to a line', () => {
  expect(makePosition(Position.start({ rows: 4, columns: 4 }))).toBe('[. . . ./\n . O X ./\n . X O ./\n . . . .]');
});

it('reads back any position that it wrote, however that is spaced', () => {
  const rows = fc
    .integer({ min: 1, max: 26 })
    .chain((columns) =>
      fc.array(fc.stringMatching(new RegExp(`^[XORG._]{${columns}}$`)), { minLength: 1, maxLength: 26 }),
    );
  const respacings = [
    (text) => text,
    (text) => text.replace(/\s/g, ''),
    (text) => `\uFEFF${text.toLowerCase().replace(/\n/g, '\r\n')}\r\n`,
  ];
  fc.assert(
    fc.property(rows, fc.constantFrom(...respacings), (written, respace) => {
      expect(parsePosition(respace(makePosition(Position.fromRows(written)))).position.toRows()).toEqual(written);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it.each([
  ['[XO./XO/...]', 2, 'Row 2 has 2 squares, where the board is 3 wide.'],
  ['[XO/XO./...]', 1, 'Row 1 has 2 squares, where the board is 3 wide.'],
  ['[XO./.../.?.]', 3, 'Row 3 has `?`. Use X, O, R, G, . for empty and _ for a hole.'],
  ['[]', 1, 'Row 1 has 0 squares; a row has 1 to 26.'],
  ['[XO./..', null, 'A position ends with `]`. This one may be cut off.'],
  ['XO.', null, 'A position starts with `[`.'],
  [`[${'./'.repeat(26)}.]`, null, 'A board has 1 to 26 rows, not 27.'],
])('says what is wrong with %s', (text, row, message) => {
  expect(parsePosition(text)).toEqual({ ok: false, row, message });
});
