import { historyOf, review } from '@outflank/bots';
import { catalogue } from '../../test/given';
import { marginAfter, quickMatch, randomGame, turnsOf } from '../../test/random-games';

const SMALL = { 'board-size': { rows: 4, columns: 5 } };
const reviewOf = (match, budget, shouldStop) => review(catalogue, { ...historyOf(match), budget }, shouldStop);

it.each([
  [{}, 1],
  [{ 'empties-to-winner': {} }, 1],
  [{ ...SMALL, anti: {} }, -1],
  [{ ...SMALL, torus: {}, komi: { points: 1.5 } }, 1],
])('is exact about the last plies under %j', (rules, aim) => {
  const ended = randomGame(rules, 3);
  const { plies } = reviewOf(ended, rules['board-size'] ? 80_000 : 10_000);
  expect(plies.map(({ ply }) => ply)).toEqual(Array.from({ length: ended.game.ply }, (_, index) => index + 1));
  expect(plies[0].exact).toBe(false);
  for (const match of turnsOf(ended).slice(-6)) {
    const { seat, move, bestMove, ...figures } = plies[match.game.ply];
    const best = Math.max(...match.choices.map((choice) => marginAfter(match, choice, aim)));
    expect([seat, marginAfter(match, bestMove, aim)]).toEqual([match.game.turn, best]);
    expect(figures).toMatchObject({ evaluation: best, discsLost: best - marginAfter(match, move, aim), exact: true });
  }
});

it('blames a move that gives a corner away', () => {
  const moves = ['d3', 'c3', 'b3', 'b2', 'b1', 'a1'];
  const match = moves.reduce((now, move) => now.play(move), quickMatch()).take({ type: 'Resign', actor: null });
  const { plies, discsLost } = reviewOf(match, 3000);
  expect(plies.map(({ move }) => move)).toEqual(moves);
  expect(plies[0]).toMatchObject({ bestMove: 'd3', discsLost: 0 });
  expect(plies[3].discsLost + plies[4].discsLost).toBeGreaterThan(5);
  expect(discsLost.black).toBeCloseTo(plies[2].discsLost + plies[4].discsLost);
});

it('lists the passes that the server made', () => {
  const games = Array.from({ length: 10 }, (_, seed) => randomGame({ ...SMALL, 'auto-pass': {} }, seed));
  const ended = games.find((match) => historyOf(match).events.some(({ type }) => type === 'TurnPassed'));
  const { plies } = reviewOf(ended, 2000);
  expect(plies).toHaveLength(ended.game.ply);
  expect(plies.find(({ move }) => move === 'pass')).toMatchObject({ bestMove: 'pass', discsLost: 0 });
});

it.each([[{}], [{ rolit: { players: 4 } }], [{ 'win-when': { expression: 'myCorners > 0' } }]])(
  'still covers every ply when asked to stop at once, under %j',
  (rules) => {
    const ended = randomGame(rules, 2);
    const { plies } = reviewOf(ended, 1e9, () => true);
    for (const match of turnsOf(ended)) expect(match.choices).toContain(plies[match.game.ply].bestMove);
    expect(JSON.parse(JSON.stringify(plies))).toEqual(plies);
  },
);

it('refuses a game that is still going', () => {
  expect(() => reviewOf(quickMatch())).toThrow(expect.objectContaining({ code: 'game-not-ended' }));
});
