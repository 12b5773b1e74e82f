import type { Places, Result, Seat, Teams } from '@outflank/rules';
import type { BotName } from '../find-bot';

export interface PlaytestGame {
  /** From 0. With the playtest's seed, it decides the whole game. */
  readonly number: number;
  /** Equal for games with the same start and the same moves. */
  readonly fingerprint: string;
  /** `void` also covers a game that was given up as endless, whose reason is `endless-game`. */
  readonly outcome: Result['outcome'];
  readonly reason: string;
  readonly winners: readonly Seat[];
  /** Left out between two seats. */
  readonly places?: Places;
  readonly plies: number;
  /** Left out where every ply was a turn. */
  readonly turns?: number;
  readonly passes: number;
}

/** A preview of these `moves` under this `seed` shows the game. */
export interface SampleGame extends PlaytestGame {
  readonly seed: number;
  readonly moves: readonly string[];
  readonly score: Result['score'];
}

/** Some of a playtest's games, as plain JSON. */
export interface PlaytestTally {
  readonly bot: BotName;
  readonly seats: readonly Seat[];
  readonly teams?: Teams;
  readonly seed: number;
  readonly budget: number;
  /** How many plies at the start of each game were played at random. */
  readonly randomPlies: number;
  /** In order of their numbers. */
  readonly played: readonly PlaytestGame[];
  readonly samples: readonly SampleGame[];
}

/** Sorted by number, without duplicates. */
function byNumber<T extends PlaytestGame>(games: readonly T[]): T[] {
  return [...new Map(games.map((game) => [game.number, game])).values()].sort((a, b) => a.number - b.number);
}

/** The first game with each result, the shortest and the longest. Sampling the samples again gives the same games. */
export function samplesOf(candidates: readonly SampleGame[]): SampleGame[] {
  const games = byNumber(candidates);
  if (games.length === 0) return [];
  const firsts = new Map(games.toReversed().map((game) => [[game.outcome, game.reason, ...game.winners].join(), game]));
  const shortest = games.reduce((a, b) => (b.plies < a.plies ? b : a));
  const longest = games.reduce((a, b) => (b.plies > a.plies ? b : a));
  return byNumber([...firsts.values(), shortest, longest]);
}

/** Joins chunks of one playtest, in any order. A game that is in two of them counts once. */
export function mergeTallies(first: PlaytestTally, ...more: readonly PlaytestTally[]): PlaytestTally {
  const all = [first, ...more];
  return {
    ...first,
    played: byNumber(all.flatMap(({ played }) => played)),
    samples: samplesOf(all.flatMap(({ samples }) => samples)),
  };
}
