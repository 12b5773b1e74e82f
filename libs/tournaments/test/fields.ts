import { Chance } from '@outflank/rules';
import { pairRound } from '../src/pairing/pair-round';

export const entrant = (id, withdrawn = false) => ({ id, withdrawn });

export const fieldOf = (system, size) => ({
  system,
  entrants: Array.from({ length: size }, (_, index) => entrant(`p${index + 1}`)),
  rounds: [],
});

/** A game in which the first player took `won` points. */
export const game = (first, second, won, discs = null) => ({
  first,
  second,
  outcome: { points: [won, 1 - won], discs, played: true },
});

/** Pairs and plays up to `count` rounds, with results drawn from the seed. */
export function playRounds(field, { planned = 0, count = Infinity, seed = 1 } = {}) {
  const chance = new Chance(seed);
  const rounds = [...field.rounds];
  while (rounds.length < field.rounds.length + count) {
    const round = pairRound({ ...field, rounds }, planned);
    if (!round) break;
    const games = round.pairs.map(({ first, second }) => game(first, second, chance.pick([0, 0, 0.5, 1, 1])));
    rounds.push({ games, bye: round.bye });
  }
  return { ...field, rounds };
}

export const withdrawing = (field, ...ids) => ({
  ...field,
  entrants: field.entrants.map(({ id }) => entrant(id, ids.includes(id))),
});

export const entering = (field, id) => ({ ...field, entrants: [...field.entrants, entrant(id)] });

export const gamesIn = ({ rounds }) => rounds.flatMap(({ games }) => games);

export const meetingsIn = (field) => gamesIn(field).map(({ first, second }) => [first, second].sort().join(' '));

export const playersIn = ({ games, bye }) =>
  [...games.flatMap(({ first, second }) => [first, second]), bye ?? []].flat();

/** The most that anybody has had one seat more than the other. */
export const worstBalance = (field) =>
  Math.max(
    ...field.entrants.map(({ id }) =>
      Math.abs(gamesIn(field).reduce((sum, { first, second }) => sum + +(first === id) - +(second === id), 0)),
    ),
  );
