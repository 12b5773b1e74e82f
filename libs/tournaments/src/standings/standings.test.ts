import { entering, fieldOf, game, playRounds, withdrawing } from '../../test/fields';
import { standingsOf } from './standings';

const BUCHHOLZ = { kind: 'buchholz' } as const;
const BRIGHTWELL = { kind: 'brightwell', squares: 64 } as const;

const table = (field, tieBreak) =>
  standingsOf(field, tieBreak).map((row) => [row.place, row.id, row.points, row.tieBreak]);

const five = {
  ...fieldOf('swiss', 5),
  rounds: [
    { games: [game('p1', 'p3', 1, [40, 24]), game('p4', 'p2', 0.5, [32, 32])], bye: 'p5' },
    { games: [game('p5', 'p1', 1, [50, 14]), game('p2', 'p3', 0)], bye: 'p4' },
  ],
};

test("Buchholz adds the opponents' points", () => {
  expect(table(five, BUCHHOLZ)).toEqual([
    [1, 'p5', 2, 1],
    [2, 'p4', 1.5, 0.5],
    [3, 'p1', 1, 3],
    [4, 'p3', 1, 1.5],
    [5, 'p2', 0.5, 2.5],
  ]);
});

test("Brightwell's quotient adds discs, with half the board for a bye and all of it for a win with no score", () => {
  expect(table(five, BRIGHTWELL)).toEqual([
    [1, 'p5', 2, 32 + 6 * 2 + 50 + 6 * 1],
    [2, 'p4', 1.5, 32 + 6 * 0.5 + 32 + 6 * 1.5],
    [3, 'p3', 1, 24 + 6 * 1 + 64 + 6 * 0.5],
    [4, 'p1', 1, 40 + 6 * 1 + 14 + 6 * 2],
    [5, 'p2', 0.5, 32 + 6 * 1.5 + 0 + 6 * 1],
  ]);
});

test("under Brightwell, a withdrawn opponent counts as half the board and one's own points", () => {
  expect(table(withdrawing(five, 'p1'), BRIGHTWELL)[0]).toEqual([1, 'p5', 2, 2 * (32 + 6 * 2)]);
});

test('players who are level share a place, and a running game counts for nothing', () => {
  const games = [game('p1', 'p2', 1), { first: 'p3', second: 'p4', outcome: null }];
  expect(table({ ...fieldOf('swiss', 4), rounds: [{ games, bye: null }] }, BUCHHOLZ)).toEqual([
    [1, 'p1', 1, 0],
    [2, 'p2', 0, 1],
    [3, 'p3', 0, 0],
    [3, 'p4', 0, 0],
  ]);
});

test('Sonneborn-Berger separates the players of a finished round robin, whom Buchholz leaves level', () => {
  const rounds = [
    [game('p1', 'p4', 0), game('p2', 'p3', 1)],
    [game('p4', 'p2', 0), game('p3', 'p1', 0)],
    [game('p3', 'p4', 1), game('p1', 'p2', 1)],
  ].map((games) => ({ games, bye: null }));
  const field = { ...fieldOf('round-robin', 4), rounds };
  expect(table(field, BUCHHOLZ).map(([place]) => place)).toEqual([1, 1, 3, 3]);
  expect(table(field, { kind: 'sonneborn-berger' })).toEqual([
    [1, 'p1', 2, 3],
    [2, 'p2', 2, 2],
    [3, 'p4', 1, 2],
    [4, 'p3', 1, 1],
  ]);
});

describe('in a round robin', () => {
  const started = playRounds(fieldOf('round-robin', 5), { count: 2 });
  const byes = (field) => standingsOf(field, BUCHHOLZ).map((row) => row.byes);

  test('byes score only if everybody gets one', () => {
    expect(byes(playRounds(started))).toEqual([1, 1, 1, 1, 1]);
    expect(byes(withdrawing(playRounds(started), 'p2'))).toEqual([1, 1, 1, 1, 1]);
    expect(byes(playRounds(entering(started, 'late')))).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test('that stops before all have met, a withdrawal gives nobody more games than there are rounds', () => {
    const first = withdrawing(playRounds(fieldOf('round-robin', 6), { count: 1 }), 'p3');
    const standings = standingsOf({ ...playRounds(first, { count: 1 }), lastRound: 2 }, BUCHHOLZ);
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(3 + 2);
  });

  test('a withdrawn player loses their unplayed games, so everybody has as many', () => {
    const standings = standingsOf(playRounds(withdrawing(started, 'p3')), BUCHHOLZ);
    expect(standings.map(({ wins, draws, losses, byes }) => wins + draws + losses + byes)).toEqual([4, 4, 4, 4, 4]);
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(10);
  });
});
