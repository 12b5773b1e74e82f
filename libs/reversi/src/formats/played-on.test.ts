import { parsePlayedOn } from './played-on';

it.each([
  ['2025.01.30', '2025-01-30'],
  ['20250130', '2025-01-30'],
  ['2003.12.15_12:33:18.MST', '2003-12-15'],
  ['2000-4-16 11:13 EST', '2000-04-16'],
  ['2014-02-21 20:52:27 GMT', '2014-02-21'],
  ['1000000000', '2001-09-09'],
  ['30/01/2025', '2025-01-30'],
  ['1/30/2025', '2025-01-30'],
  ['Thu Jan 30 10:11:12 2025', '2025-01-30'],
  ['2024.02.29', '2024-02-29'],
  ['1985', '1985'],
  ['1985.??.??', '1985'],
  ['1985.07.??', '1985'],
  ['????.??.??', null],
  ['', null],
])('reads %j as %s', (text, playedOn) => {
  expect(parsePlayedOn(text)).toEqual({ playedOn, warnings: [] });
});

it.each([
  ['2025.02.29', '2025', 'no day'],
  ['01/02/2024', '2024', 'could be 2024-01-02 or 2024-02-01'],
  ['mardi 3 juin 2025', '2025', 'no day'],
  ['yesterday', null, 'left out'],
])('does not guess at %j', (text, playedOn, words) => {
  expect(parsePlayedOn(text)).toEqual({ playedOn, warnings: [expect.stringContaining(words)] });
});
