import type { PlayedGame } from './played-game';

interface Detail {
  /** Finishes "leaves out ...". */
  readonly words: string;
  isIn(played: PlayedGame): boolean;
}

export const DETAILS = {
  moves: { words: 'the moves', isIn: ({ game }) => game.ply > 0 },
  turn: { words: 'whose turn it is', isIn: ({ game }) => game.turn !== null },
  result: { words: 'the result', isIn: ({ game: { result } }) => result !== null && result.outcome !== 'void' },
  names: { words: 'the names', isIn: ({ players }) => Object.keys(players).length > 0 },
  ratings: { words: 'the ratings', isIn: ({ game }) => Object.keys(game.setup.source?.ratings ?? {}).length > 0 },
  date: { words: 'the date', isIn: ({ playedOn }) => playedOn !== null },
  site: { words: 'the site', isIn: ({ game }) => !!game.setup.source?.site },
  tournament: {
    words: 'the tournament',
    isIn: ({ game, tournament }) => !!(tournament ?? game.setup.source?.tournament),
  },
  opening: { words: 'that its first eight moves were given', isIn: ({ game }) => !!game.setup.source?.opening },
  clocks: { words: 'the clocks', isIn: ({ game }) => game.clock !== null },
  voided: { words: 'that it is void', isIn: ({ game }) => game.voided },
} satisfies Record<string, Detail>;

/** Something that a game may have, and a format may leave out. */
export type GameDetail = keyof typeof DETAILS;

export const GAME_DETAILS = Object.keys(DETAILS) as GameDetail[];
