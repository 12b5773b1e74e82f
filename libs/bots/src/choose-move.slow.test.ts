import { builtInVariants, Match } from '@outflank/rules';
import { catalogue, playOut, start } from '../test/games';
import { askBot, botsFor, chooseMove, historyOf, review } from '.';

const pairs = [...builtInVariants(catalogue)].flatMap(([name, variant]) =>
  botsFor(catalogue.gameType(variant.resolved.gameType)).map(({ id }) => [id, name, variant]),
);

const LARGE = ['grand', 'octagon', 'hexagon', 'three-players', 'four-players', 'teams'];

it.each(pairs.filter(([id, name]) => id !== 'lookahead' || !LARGE.includes(name)))(
  '%s plays %s to its end',
  (bot, _, variant) => {
    expect(playOut(Match.start(catalogue, variant), () => ({ bot, budget: 20 })).game.status).toBe('ended');
  },
);

it.each(['random', 'mcts', 'greedy', 'lookahead', 'strong'])(
  '%s answers alike from a match and from its JSON',
  (bot) => {
    const match = start('reversi').play('f5').play('d6');
    const asking = { bot, seed: 7, budget: 500 };
    const request = JSON.parse(JSON.stringify({ ...historyOf(match), ...asking }));
    expect(JSON.parse(JSON.stringify(chooseMove(catalogue, request)))).toEqual(askBot(match, asking));
  },
);

it('lets the seed vary the choice', () => {
  const match = start('reversi');
  const moves = Array.from({ length: 40 }, (_, seed) => askBot(match, { bot: 'random', seed }).move);
  expect(new Set(moves)).toEqual(new Set(match.choices));
});

it.each([
  [
    'unknown-bot',
    /Santorini has no bot `strong`; the choices are `random`, `mcts`/,
    () => askBot(start('santorini'), { bot: 'strong' }),
  ],
  ['game-over', /over/, () => askBot(start('pile', { 'pile-size': { tokens: 1 } }).play('1'), { bot: 'random' })],
  ['game-not-started', /not started/, () => askBot(start('pile').previous, { bot: 'random' })],
  ['review-unavailable', /Santorini/, () => review(catalogue, historyOf(start('santorini')))],
])('refuses with %s', (code, detail, ask) => {
  expect(ask).toThrow(expect.objectContaining({ code, detail: expect.stringMatching(detail) }));
});
