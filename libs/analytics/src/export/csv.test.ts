import { makeCsv } from './csv';

it.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['\t=1', "'\t=1"],
  ['\r=1', `"'\r=1"`],
  ['=A("x",1)', `"'=A(""x"",1)"`],
  ['a=1', 'a=1'],
  ['two\nlines', '"two\nlines"'],
  [-1.5, '-1.5'],
  [0, '0'],
  [false, 'false'],
  ['', '""'],
  [null, ''],
  [{ a: [1] }, '"{""a"":[1]}"'],
])('writes %j as %j', (value, cell) => {
  expect(makeCsv([[value, 'next']])).toBe(`${cell},next\n`);
});
