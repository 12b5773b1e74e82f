import { LIMITS } from './limits';
import { NO_METADATA } from './record';
import { tidyRecord } from './tidy-record';

const tidied = (fields) =>
  tidyRecord({ ...NO_METADATA, kind: 'moves', variant: 'any', rules: {}, moves: [], ...fields });

it('gives a name one spelling, on one line, that can be stored', () => {
  const players = { black: ' Zoe\u0308\n\0L ', white: 'B\ud800' };
  expect(tidied({ players }).players).toEqual({ black: 'Zoë L', white: 'B\ufffd' });
});

it('drops placeholders', () => {
  const { players, site, tournament } = tidied({ players: { black: '???', white: '' }, site: '?', tournament: '-' });
  expect([players, site, tournament]).toEqual([{}, null, null]);
});

it('counts a name in characters', () => {
  const black = '😀'.repeat(LIMITS.nameCharacters);
  expect(tidied({ players: { black } }).players).toEqual({ black });
});

it.each([
  [{ players: { black: 'x'.repeat(LIMITS.nameCharacters + 1) } }, 'longer than 80'],
  [{ site: 'x'.repeat(LIMITS.labelCharacters + 1) }, 'longer than 200'],
  [{ moves: Array(LIMITS.moves + 1).fill('a1') }, 'at most 5,000 moves'],
])('says what is past a limit (%#)', (fields, words) => {
  expect(tidied(fields)).toContain(words);
});
