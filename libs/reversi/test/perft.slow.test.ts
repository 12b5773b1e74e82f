import { Match, perft } from '@outflank/rules';
import known from './data/perft.json';
import { builtIns, catalogue } from './given';

const counts = (name, depth) => perft(Match.start(catalogue, builtIns.get(name)), depth);

it('counts the published move tree of standard Reversi to depth 9', () => {
  expect(counts('standard', 9)).toEqual(known.standard.slice(0, 9));
});

it.each(['mini', 'grand'])('counts the move tree of %s', (name) => {
  expect(counts(name, known[name].length)).toEqual(known[name]);
});

it('counts the move tree of classic at depth 9', () => {
  expect(counts('classic', 9).at(-1)).toBe(known.classicAtDepth9);
});
