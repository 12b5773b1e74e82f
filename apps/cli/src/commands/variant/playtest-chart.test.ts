import { describePlaytest } from './playtest-chart';

const report = {
  variant: { name: 'mine', revision: 2, hash: '' },
  games: 10,
  bot: { id: 'mcts', version: 1 },
  seed: 7,
  wins: { black: 10, white: 0 },
  draws: 0,
  intervals: { black: { low: 0.7225, high: 1 }, white: { low: 0, high: 0.2775 }, draws: { low: 0, high: 0.2775 } },
  plies: {
    min: 9,
    median: 18,
    mean: 17.1,
    max: 18,
    histogram: [
      { plies: 9, games: 1 },
      { plies: 18, games: 9 },
    ],
  },
  passes: { total: 3, mean: 0.3, games: 2 },
  endReasons: { 'no-moves': 9, 'win-condition': 1 },
  verdict: 'Black has a significant advantage: it won 10 of 10 games of mcts against itself (100%), too many.',
};

it('draws shares at the ends of the scale, keeps the gaps between lengths, and names a stand-in', () => {
  expect(describePlaytest('mine', report, 'strong').join('\n')).toBe(`mine@2: 10 games of mcts against itself, seed 7
strong is not made for these rules, so mcts played in its place.

WINS   GAMES   SHARE   95% CI  0%                 50%               100%
black     10  100.0%  72-100%  .............................[----------o
white      0    0.0%    0-28%  o----------].............................
draws      0    0.0%    0-28%  o----------].............................

PLIES  GAMES
9-10       1  #####
11-12      0
13-14      0
15-16      0
17-18      9  ########################################

Plies: median 18, mean 17.1. Games with a pass: 2.
Endings: no-moves 9, win-condition 1.

Black has a significant advantage: it won 10 of 10 games of mcts against
itself (100%), too many.`);
});
