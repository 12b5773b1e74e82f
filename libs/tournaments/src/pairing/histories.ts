import type { Field, PastGame } from '../field';

/** What a player's earlier rounds mean for their next pairing. */
export interface History {
  readonly id: string;
  readonly points: number;
  readonly byes: number;
  /** The rounds in which they played no game, for any reason. */
  readonly idleRounds: number;
  readonly opponents: ReadonlySet<string>;
  /** For each game, 1 for the first seat and -1 for the second. */
  readonly seats: readonly number[];
  /** The sum of `seats`. */
  readonly balance: number;
}

/** Of the players who have not withdrawn, in seeding order. */
export function historiesOf({ entrants, rounds }: Field): History[] {
  const gamesOf = new Map(entrants.map(({ id }): [string, PastGame[]] => [id, []]));
  for (const { games } of rounds)
    for (const game of games) for (const id of [game.first, game.second]) gamesOf.get(id)?.push(game);
  return entrants
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ id }) => {
      const own = gamesOf.get(id) ?? [];
      const byes = rounds.filter(({ bye }) => bye === id).length;
      const seats = own.map(({ first }) => (first === id ? 1 : -1));
      return {
        id,
        points: own.reduce((sum, { first, outcome }) => sum + (outcome?.points[first === id ? 0 : 1] ?? 0), byes),
        byes,
        idleRounds: rounds.length - own.filter(({ outcome }) => outcome?.played).length,
        opponents: new Set(own.map(({ first, second }) => (first === id ? second : first))),
        seats,
        balance: seats.reduce<number>((sum, seat) => sum + seat, 0),
      };
    });
}

/** Two players who have not met, with their places in the list. */
export interface Strangers {
  readonly a: number;
  readonly b: number;
  readonly players: readonly [History, History];
}

export function strangersAmong(histories: readonly History[]): Strangers[] {
  return histories.flatMap((one, a) =>
    histories.flatMap((other, b) => (b > a && !one.opponents.has(other.id) ? [{ a, b, players: [one, other] }] : [])),
  );
}
