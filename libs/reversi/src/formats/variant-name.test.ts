import { Position } from '../board/position';
import { OCTAGON_START } from './settings';
import { parseVariantName, variantInEvent } from './variant-name';

const ANTI = { settings: { anti: true } };

it.each([
  ...['', '?', 'Othello', 'Standard', 'Reversi 8x8'].map((name) => [name, { settings: {} }]),
  ...['anti', 'AntiOthello', 'Anti-Reversi', 'antiflipello', 'Misère'].map((name) => [name, ANTI]),
  ...['xot', 'XOT', 'Othello (XOT)'].map((name) => [name, { settings: {}, opening: 'xot' }]),
  ...['Octagon Othello', 'octagonflipello'].map((name) => [name, { settings: { start: OCTAGON_START } }]),
  ...['Grand Othello', 'flipello10', 'Othello10', 'Othello 10x10'].map((name) => [
    name,
    { settings: { start: Position.start({ rows: 10, columns: 10 }) } },
  ]),
])('reads the variant %j', (name, variant) => {
  expect(parseVariantName(name)).toEqual(variant);
});

it.each(['Torus', 'Antibes', 'Rolit', 'Othello 6x8', 'Mini 10x10', 'リバーシ変則'])('does not know %s', (name) => {
  expect(parseVariantName(name)).toContain('not known');
});

it.each([
  'Rated AntiOthello game',
  'Casual Anti Othello game',
  'Rated AntiOthello tournament https://playstrategy.org/tournament/abcd1234',
  'AntiOthello simul https://playstrategy.org/simul/abcd1234',
  'Anti-Reversi',
])('finds anti in the event %s', (event) => {
  expect(variantInEvent(event, null)).toEqual(ANTI);
});

it.each([
  'Antibes Open',
  'Antibes Othello tournament',
  'Anti-Cancer Cup',
  'Octagon Club',
  'Anti',
  'Octagon tournament',
])('takes %s for a title', (event) => {
  expect(variantInEvent(event, 'Club')).toBeNull();
});
