import { readFileSync } from 'node:fs';
import { checkVariant, Match } from '@outflank/rules';
import { corpusPath } from '../../../test/corpus';
import { builtIns, catalogue } from './given';

it('takes all of XOT as an opening list, and keeps it out of the games', () => {
  const lines = readFileSync(corpusPath('xot', 'xot-large.txt'), 'utf8').trim().split('\n');
  const check = checkVariant(catalogue, { extends: 'standard', rules: { 'opening-list': { lines } } }, builtIns);
  expect({ lines: lines.length, ...check }).toMatchObject({ lines: 10_784, ok: true, warnings: [] });
  const { steps, view } = Match.start(catalogue, check.variant);
  expect(view.position.discs.black + view.position.discs.white).toBe(12);
  expect(JSON.stringify(steps.flatMap(({ last }) => last.events)).length).toBeLessThan(5000);
});
