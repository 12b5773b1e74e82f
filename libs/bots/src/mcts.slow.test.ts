import { reversi, reversiModule } from '@outflank/reversi';
import { Catalogue, gameEnded, Match, z } from '@outflank/rules';
import { pile, TWO_TEAMS } from '../../rules/test/pile';
import { playOut, start, variantOf } from '../test/games';
import { askBot } from '.';

const ask = (match, more = {}) => askBot(match, { bot: 'mcts', ...more });
/** The pile game, but with its own answer to a move. */
const pileWith = (play) => new Catalogue([{ ...pile, play }]);

it.each([
  [9, { move: '1', evaluation: 1 }],
  [11, { move: '3', evaluation: 1 }],
  [8, { evaluation: 0 }],
])('proves the result of a pile of %i', (tokens, expected) => {
  expect(ask(start('pile', { 'pile-size': { tokens } }))).toMatchObject({ ...expected, exact: true });
});

it('leaves the opponent the most chances to go wrong when every move loses', () => {
  // Only a pile of one cannot be got wrong.
  const match = start('pile', { 'pile-size': { tokens: 4 } });
  for (let seed = 0; seed < 5; seed++) expect(ask(match, { seed }).move).not.toBe('3');
});

it('plays for its own seat among three', () => {
  expect(ask(start('pile', { 'three-seats': {}, 'pile-size': { tokens: 4 } }).play('1')).move).toBe('3');
});

it("counts a partner's win as its own", () => {
  // Whatever East takes from four, South takes the rest.
  const match = start('pile', { teams: TWO_TEAMS, 'pile-size': { tokens: 6 } });
  expect(ask(match)).toMatchObject({ move: '2', evaluation: 1, exact: true });
});

it('takes a tie for first over a draw in which it is last', () => {
  const scores = { 1: [0, 5, 5], 2: [5, 5, 0], 3: [5, 5, 5] };
  const play = ({ turn }, take) => {
    const [north, south, east] = scores[take];
    return [
      { type: 'TokensTaken', data: { ply: 1, seat: turn, take, next: null } },
      gameEnded({ outcome: 'draw', reason: 'no-moves', winners: [], score: { north, south, east } }),
    ];
  };
  expect(ask(start('pile', { 'three-seats': {} }, pileWith(play)))).toMatchObject({ move: '2', evaluation: 0.5 });
});

it.each([[{}], [{ anti: {} }]])('aims at the goal of Reversi under %j', (rules) => {
  const first = start('reversi', { 'board-size': { rows: 6, columns: 6 }, ...rules });
  for (const seat of ['black', 'white']) {
    const { game } = playOut(first, (turn) => ({ bot: turn === seat ? 'mcts' : 'random', budget: 3000 }));
    expect(game.result.winners).toEqual([seat]);
  }
});

it('takes a win in one with no budget at all', () => {
  const match = start('reversi', { 'win-when': { expression: 'square == "e6"' } });
  expect(ask(match, { budget: 0 })).toMatchObject({ move: 'e6', evaluation: 1, exact: true });
});

it('answers when asked to stop, whatever its budget', () => {
  let asked = 0;
  const match = start('santorini');
  expect(match.choices).toContain(askBot(match, { bot: 'mcts', budget: Infinity }, () => ++asked > 20).move);
});

it('does not take one lucky draw for a certain win', () => {
  const gamble = (now, take, chance) => {
    if (take !== 3) return pile.play(now, take);
    const winners = [chance.pick(now.seats)];
    return [pile.play(now, take)[0], gameEnded({ outcome: 'win', reason: 'win-condition', winners, score: null })];
  };
  const match = start('pile', { 'pile-size': { tokens: 3 } }, pileWith(gamble));
  for (let seed = 0; seed < 8; seed++) {
    expect(ask(match, { seed, budget: 2000 })).toMatchObject({
      move: '3',
      evaluation: expect.closeTo(0.5, 0),
      exact: false,
    });
  }
});

it('keeps clear of a move on which a module fails', () => {
  const wins = (_, { square }) => {
    if (square.name.startsWith('c')) throw new Error('Not in this column.');
    return false;
  };
  const spec = { id: 'test.throws', version: 1, summary: 'Throws.', parameters: z.strictObject({}), contract: {} };
  const catalogue = new Catalogue([reversi], [reversiModule({ ...spec, strategy: () => ({ wins }) })]);
  const match = start('reversi', { 'test.throws': {} }, catalogue);
  for (let seed = 0; seed < 8; seed++) expect(['d3', 'f5', 'e6']).toContain(ask(match, { seed, budget: 200 }).move);
});

it('leaves a turn that could go on for ever, though every way out loses', () => {
  // Taking one changes nothing and keeps the turn.
  const idle = (now, take) =>
    take === 1
      ? [{ type: 'TokensTaken', data: { ply: now.ply + 1, seat: now.turn, take: 0, next: now.turn } }]
      : pile.play(now, take);
  const catalogue = pileWith(idle);
  const variant = variantOf('pile', { 'pile-size': { tokens: 5 } }, catalogue);
  let match = Match.start(catalogue, variant, { postconditions: false }).play('1');
  while (match.game.turn === 'north' && match.game.ply < 100) match = match.play(ask(match, { budget: 300 }).move);
  expect(match.game.ply).toBeLessThanOrEqual(9);
});

it.each(['hermes', 'triton'])("ends each of %s's walks", (god) => {
  const { steps } = playOut(start('santorini', { [god]: { seat: 'blue' } }), () => ({ bot: 'mcts', budget: 100 }));
  const turns = steps.map(({ game }) => game.turn?.[0] ?? '').join('');
  expect(turns).toMatch(/bbb/);
  expect(turns).not.toMatch(/b{12}/);
});
