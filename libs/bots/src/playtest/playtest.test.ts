import { Match } from '@outflank/rules';
import { catalogue, variantOf } from '../../test/games';
import { mergeTallies, playGames, playtest, summarize } from '..';

const SMALL = { 'board-size': { rows: 4, columns: 4 } };
const request = (rules, more) => ({ variant: variantOf('reversi', rules), bot: 'random', seed: 1, games: 40, ...more });
const total = (counts) => counts.reduce((a, b) => a + b);

it('gives the same result whole and in chunks, in any order and with one played twice', () => {
  const whole = request(SMALL, { bot: 'mcts', budget: 30, games: 12 });
  const chunk = (from, games) => JSON.parse(JSON.stringify(playGames(catalogue, { ...whole, from, games })));
  expect(summarize(mergeTallies(chunk(7, 5), chunk(0, 3), chunk(2, 5)))).toEqual(playtest(catalogue, whole));
});

it('drops the unfinished game when asked to stop', () => {
  let asked = 0;
  const cut = playGames(catalogue, request(SMALL, { bot: 'mcts', budget: 30 }), () => ++asked > 200);
  expect(cut.played.length).toBeGreaterThan(0);
  expect(cut.played.length).toBeLessThan(40);
  expect(cut).toEqual(playGames(catalogue, request(SMALL, { bot: 'mcts', budget: 30, games: cut.played.length })));
});

it('accounts for every game, and gives samples that replay', () => {
  const asked = request({ ...SMALL, 'random-start': { discs: 6 }, 'auto-pass': {} });
  const { wins, draws, plies, endReasons, passes, intervals, samples } = playtest(catalogue, asked);
  expect([wins.black + wins.white + draws, total(plies.histogram.map(({ games }) => games))]).toEqual([40, 40]);
  expect(endReasons).toEqual({ 'no-moves': 40 });
  expect(passes.total).toBeGreaterThan(0);
  expect(Object.keys(intervals)).toEqual(['black', 'white', 'draws']);
  expect(samples.map((sample) => sample.plies)).toEqual(expect.arrayContaining([plies.min, plies.max]));
  for (const { moves, seed, winners, score } of samples) {
    const { game } = moves.reduce((match, move) => match.play(move), Match.start(catalogue, asked.variant, { seed }));
    expect(game.result).toMatchObject({ winners, score });
  }
});

it('finds an unfair variant unfair', () => {
  const { advantage, verdict } = playtest(catalogue, request({ ...SMALL, komi: { points: 20 } }));
  expect(advantage).toMatchObject({ seat: 'white', significant: true });
  expect(verdict).toMatch(/^White has a significant advantage: it won 40 of 40 games of random against itself/);
});

it('finds no advantage where a coin decides who starts', () => {
  const { advantage, verdict } = playtest(catalogue, request({ ...SMALL, 'starting-player': { seat: 'random' } }));
  expect([advantage.significant, verdict]).toEqual([false, expect.stringMatching(/^No seat has a significant/)]);
});

it('does not take one game played many times as evidence', () => {
  const result = playtest(catalogue, request({ 'start-position': { board: ['XO.'] } }, { bot: 'greedy' }));
  expect(result).toMatchObject({ wins: { black: 40 }, distinctGames: 1, advantage: { significant: false } });
  expect(result.verdict).toMatch(/only 1 distinct game/);
});

it('opens at random for a bot that never varies', () => {
  const result = playtest(catalogue, request({}, { bot: 'greedy', games: 10 }));
  expect(result).toMatchObject({ distinctGames: 10, randomPlies: 6, verdict: expect.stringMatching(/first 6 plies/) });
});

it('names the substitute bot, and counts every seat', () => {
  const result = playtest(catalogue, request({ ...SMALL, rolit: { players: 3 } }, { bot: 'strong', games: 2 }));
  expect(result).toMatchObject({ bot: { id: 'mcts', version: 2 }, randomPlies: 0 });
  expect(Object.keys(result.wins)).toEqual(['black', 'white', 'red']);
});

it('gives up a game that never ends', () => {
  const variant = variantOf('pile', { ban: { take: 1 }, 'pile-size': { tokens: 1 } });
  const result = playtest(catalogue, { variant, bot: 'random', seed: 1, games: 1 });
  expect(result).toMatchObject({
    draws: 0,
    endReasons: { 'endless-game': 1 },
    verdict: expect.stringMatching(/not end/),
  });
});

it.each([-1, 1.5, 100_001])('refuses %d games', (games) => {
  expect(() => playtest(catalogue, request({}, { games }))).toThrow(/whole number of games, up to 100000/);
});
