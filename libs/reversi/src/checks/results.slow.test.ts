import { checkVariant, Match } from '@outflank/rules';
import { builtIns, catalogue } from '../../test/given';

const check = (rules) => checkVariant(catalogue, { extends: 'mini', rules }, builtIns);

it('warns of games that end after two discs, with one that shows it', () => {
  const { warnings, variant } = check({ 'win-when': { expression: 'placed == 2' } });
  expect(warnings).toMatchObject([
    { code: 'ends-early', message: expect.stringMatching(/^All 40 random games ended within 2 moves/) },
    { code: 'same-result', message: expect.stringMatching(/^White won all 200 random games/) },
  ]);
  const [{ seed, moves }] = warnings;
  const { game } = moves.reduce((match, move) => match.play(move), Match.start(catalogue, variant, { seed }));
  expect(game).toMatchObject({ ply: 2, result: { winners: ['white'] } });
});

it.each([
  [{ komi: { points: 40 } }, ['same-result']],
  [{ 'score-by': { expression: '0' } }, ['same-result']],
  [{ 'forbid-when': { expression: 'placed >= 2' } }, ['ends-early', 'same-result']],
  [{ komi: { points: 20.5 } }, []],
  [{ 'board-size': { rows: 4, columns: 4 } }, []],
  [{ 'board-size': null, 'start-position': { board: ['XO..', '....'] } }, []],
])('gives %j the warnings %j', (rules, codes) => {
  expect(check(rules).warnings.map(({ code }) => code)).toEqual(codes);
});
