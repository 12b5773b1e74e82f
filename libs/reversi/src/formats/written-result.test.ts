import { STANDARD_SETTINGS } from './settings';
import { parseResult } from './written-result';

it.each([
  ['1-0', 'black', null],
  ['0–1', 'white', null],
  ['0-2', 'white', null],
  ['1/2-1/2', null, null],
  ['½-½', null, null],
  ['Draw', null, null],
  ['White wins', 'white', null],
  ['B+', 'black', null],
  ['34:30', 'black', { black: 34, white: 30 }],
  ['３０－３４', 'white', { black: 30, white: 34 }],
  ['W+4', 'white', { black: 30, white: 34 }],
])('reads %s', (text, winner, score) => {
  expect(parseResult(text)).toMatchObject({ text, winner, score, reason: 'recorded' });
});

it.each(['', '*', '0-0', '70-30', 'B+65', 'W+127', 'won'])('finds no result in %j', (text) => {
  expect(parseResult(text)).toBeNull();
});

it('gives an anti game to the side with fewer discs', () => {
  expect(parseResult('40-24', { ...STANDARD_SETTINGS, anti: true }).winner).toBe('white');
});
