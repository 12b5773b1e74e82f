import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { imported, recordsIn } from '../../test/notations';
import { ggf } from './ggf';
import { pgn } from './pgn';
import { OCTAGON_START, recordRules } from './settings';

const sample = (name) => readFileSync(join(__dirname, '../../test/reported', name), 'utf8');
const OCTAGON = recordRules({ start: OCTAGON_START }).rules;

describe("PlayStrategy's SGF", () => {
  it.each([
    ['black-wins-early', {}, { winners: ['black'], reason: 'recorded', score: null }],
    ['anti', { anti: {} }, { winners: ['white'], reason: 'no-moves' }],
    ['octagon', OCTAGON, { winners: ['black'], reason: 'no-moves' }],
  ])('reads the game %s', (name, rules, result) => {
    const text = sample(`site-sgf-${name}.sgf`);
    expect(recordsIn(text).map((record) => [record.rules, record.site])).toEqual([[rules, 'playstrategy.org']]);
    expect(imported(text)).toMatchObject({ games: [{ game: { result } }], faults: [], warnings: [] });
  });

  const octagonAt = (event) => sample('site-sgf-octagon.sgf').replace('Rated Octagon Othello game', event);

  it('tells the octagon by its moves', () => {
    expect(recordsIn(octagonAt('Spring Arena'))[0].rules).toEqual(OCTAGON);
    expect(imported(octagonAt('Spring Arena')).warnings).toEqual([expect.stringContaining('octagon')]);
  });

  it('tells the octagon where a side passes that could play a corner of 10 by 10', () => {
    const points =
      'eddfgggdcfdefdddecfcdcfggeccfhhhhcbfdbgcfbghhicedghjhfcdeghegicbbdbbifadbeibhdfjafdh' +
      'iifieiigacgbhgebcabcehihhajgjhaeeagjiedjgfgajcjdjfbgjecgchdiagidhbbiejcifadaicbhahcj';
    const sides = 'BWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBWBB';
    const moves = points.match(/../g).map((point, index) => `;${sides[index]}[${point}]`);
    expect(imported(`(;GM[2]SZ[10]RE[1-0]${moves.join('')})`)).toMatchObject({
      games: [{ game: { result: { winners: ['black'], reason: 'no-moves' } } }],
      warnings: [expect.stringContaining('octagon')],
    });
  });

  it.each([
    ['is named so', octagonAt('Rated Grand Othello game')],
    ['stops early', octagonAt('Octagon Club').replace(/;B\[hf\].*\]/s, '')],
  ])('keeps 10 by 10 for a game that %s', (_, text) => {
    expect(recordsIn(text)[0].rules).toEqual({ 'board-size': { rows: 10, columns: 10 } });
  });

  it.each([
    [octagonAt('Rated Torus Othello game'), 'not known'],
    ['(;GM[2]IP[8/8/8/3Pp3/3pP3/8/8/8 w 0 1];B[ec])', '`IP`'],
  ])('refuses other rules (%#)', (text, words) => {
    expect(imported(text).faults).toEqual([expect.stringContaining(words)]);
  });
});

it.each([
  ['Rated Grand Othello game', 'g6', { 'board-size': { rows: 10, columns: 10 } }],
  ['Rated Octagon Othello game', 'g6', OCTAGON],
  ['Grand Othello', 'f5', {}],
  ['Octagon Othello', 'f5', {}],
])("takes the board of PGN's event %s only if the first move, %s, fits it", (event, move, rules) => {
  expect(recordsIn(`[Event "${event}"]\n\n1. ${move} *\n`).map((record) => record.rules)).toEqual([rules]);
});

it("reads Edax's PGN with its two dates", () => {
  const text = sample('two-date-tags.pgn');
  expect(recordsIn(text + text)).toMatchObject(Array(2).fill({ site: 'engine', playedOn: '2025' }));
  expect(imported(text)).toMatchObject({ faults: [], warnings: [] });
});

it.each([
  ['GGF', sample('unfinished-minus-127.ggf')],
  ['PGN', '[Site "edax"]\n[Result "*"]\n\n 1. f5 d6\n{? wins -31-95} *\n'],
])("finds no result in Edax's %s of an unfinished game", (_, text) => {
  expect(imported(text)).toMatchObject({ games: [{ game: { result: { outcome: 'void' } } }], warnings: [] });
});

it('keeps a winner alone through GGF and back', () => {
  const [played] = imported(sample('winner-only.pgn')).games;
  const text = ggf.writer.write(played);
  expect(text).toMatch(/RE\[\?\].*CO\[Result: 0-1\]/);
  expect(ggf.writer.otherLosses(played)).toEqual([expect.stringContaining('the winner')]);
  expect(pgn.writer.write(imported(text).games[0])).toContain('[Result "0-1"]');
});
