import { Catalogue, Chance, Match, resolveVariant, symmetryProblems, z } from '@outflank/rules';
import { reversi } from '../reversi';
import { reversiModule } from '../shape';
import { symmetriesOf } from './symmetries';

it('moves the squares of an action, and leaves its verb', () => {
  const [{ ofText }] = symmetriesOf({ rows: 6, columns: 8 });
  expect(['f5', 'swap', 'wall c3', 'jump a1 a3'].map(ofText)).toEqual(['c5', 'swap', 'wall f3', 'jump h1 h3']);
});

/** A game in which each placement also fills a square that is drawn by chance. */
const scattering = {
  ...reversi,
  play: (situation, move, chance) => {
    const [placed, ...rest] = reversi.play(situation, move, chance);
    const { name } = chance.pick(situation.position.board.squares);
    return [{ ...placed, data: { ...placed.data, flipped: [...placed.data.flipped, name] } }, ...rest];
  },
};

it.each([
  [[], () => false],
  [['not-symmetric'], ({ placed }, { square }) => placed > 5 && square.column === 0],
])('finds %j in games that draw on chance at every move', (codes, forbids) => {
  const fields = { id: 'acme.ban', version: 1, summary: 'A ban.', parameters: z.strictObject({}), contract: {} };
  const ban = reversiModule({ ...fields, keepsSymmetry: true, strategy: () => ({ forbids }) });
  const catalogue = new Catalogue([scattering], [ban]);
  const variant = resolveVariant(catalogue, { gameType: 'reversi', rules: { 'acme.ban': {} } }, new Map()).value;
  const chance = new Chance(1);
  let match = Match.start(catalogue, variant, { postconditions: false });
  while (match.game.ply < 20) match = match.play(match.randomChoice(chance));
  expect(symmetryProblems(catalogue, variant, [match]).map(({ code }) => code)).toEqual(codes);
});
