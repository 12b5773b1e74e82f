import { fieldOf, meetingsIn, playersIn, playRounds, worstBalance } from '../../test/fields';

const SMALL = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((size) =>
  [...new Set([Math.ceil(size / 2), size - 1])].map((planned) => [size, planned, 12]),
);

test.each([...SMALL, [21, 20, 1], [33, 7, 3], [200, 4, 1]])(
  '%i players get all of %i rounds, with no second meeting or bye, and with balanced seats',
  (size, planned, seeds) => {
    for (let seed = 0; seed < seeds; seed++) {
      const field = playRounds(fieldOf('swiss', size), { planned, seed });
      const everybody = field.entrants.map(({ id }) => id).sort();
      const byes = field.rounds.flatMap(({ bye }) => bye ?? []);
      expect(field.rounds.map((round) => playersIn(round).sort())).toEqual(Array(planned).fill(everybody));
      expect(new Set(meetingsIn(field)).size).toBe(Math.floor(size / 2) * planned);
      expect(new Set(byes).size).toBe((size % 2) * planned);
      expect(worstBalance(field)).toBeLessThanOrEqual(2);
    }
  },
);
