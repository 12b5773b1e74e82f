import { createCatalogue } from '@outflank/catalogue';
import { builtInVariants, Match } from '@outflank/rules';
import { engineRules, sampleStart } from './engine-rules';
import { isUsualStart } from './game-record';

const catalogue = createCatalogue();

function rulesOf(name: string, overrides = {}) {
  const variant = builtInVariants(catalogue).get(name);
  return engineRules(variant.resolved.gameType, () => Match.create(catalogue, variant, { overrides }).rules);
}

describe('the rules that an engine can play', () => {
  it.each([
    ['standard', { clock: { initialSeconds: 60 }, 'auto-pass': {} }, true],
    ['tournament', { 'starting-player': { seat: 'black' } }, true],
    ['grand', {}, true],
    ['standard', { 'opening-list': { lines: ['f5d6'] } }, true],
    ['standard', { 'starting-player': { seat: 'random' } }, false],
    ['standard', { 'parallel-start': {} }, false],
    ['standard', { 'random-start': { discs: 4 } }, false],
  ])('include %s with %j, where moves alone tell the start: %s', (name, overrides, isUsual) => {
    expect(isUsualStart(sampleStart(rulesOf(name, overrides)).start)).toBe(isUsual);
  });

  it.each([
    ['torus', {}, '`torus`'],
    ['classic', {}, '`free-opening`'],
    ['hexagon', {}, '`hexagon`'],
    ['three-players', {}, '`seats`'],
    ['octagon', {}, 'holes'],
    ['standard', { komi: { points: 2.5 } }, '`komi`'],
    ['standard', { 'no-pass': {} }, '`no-pass`'],
    ['standard', { 'board-size': { rows: 6, columns: 8 } }, '6 by 8'],
  ])('leave out %s with %j', (name, overrides, cause) => {
    expect(() => rulesOf(name, overrides)).toThrow(cause);
  });
});
