import { pile, TWO_TEAMS } from '../../../rules/test/pile';
import { catalogue, variantOf } from '../../test/games';
import { playtest, summarize } from './playtest';

it('tests the lead of a team against the other team', () => {
  const variant = variantOf(pile.id, { teams: TWO_TEAMS, 'pile-size': { tokens: 6 } });
  const result = playtest(catalogue, { variant, bot: 'mcts', seed: 1, games: 8 });
  expect(result).toMatchObject({ teams: TWO_TEAMS.teams, wins: { north: 8, south: 8, east: 0, west: 0 }, draws: 0 });
  expect(result).not.toHaveProperty('meanPlaces');

  const played = Array.from({ length: 8 }, (_, number) => ({
    ...result.samples[0],
    number,
    fingerprint: String(number),
  }));
  const { advantage, verdict } = summarize({ ...result, ...TWO_TEAMS, played });
  // Twice the chance of eight heads in a row.
  expect(advantage).toEqual({ seat: 'north', significant: true, pValue: 0.0078 });
  expect(verdict).toMatch(/^North and South have a significant advantage: they won 8 of 8 games/);
});

it('counts a draw among three only for the seats that share first place', () => {
  const game = (number, winners, [a, b, c]) => {
    const outcome = winners.length > 0 ? 'win' : 'draw';
    return {
      number,
      fingerprint: String(number),
      outcome,
      reason: 'no-moves',
      winners,
      places: { a, b, c },
      plies: 9,
      passes: 0,
    };
  };
  const played = [game(0, [], [1, 1, 3]), game(1, ['a'], [1, 3, 2])];
  expect(summarize({ bot: { id: 'random' }, seats: ['a', 'b', 'c'], played, samples: [] })).toMatchObject({
    draws: 1,
    drawn: { a: 1, b: 1, c: 0 },
    meanPlaces: { a: 1, b: 2, c: 2.5 },
  });
});
