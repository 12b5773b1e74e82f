import type { Writer } from './format';
import type { PlayedGame } from './played-game';

interface Detail {
  /** Finishes "leaves out ...". */
  readonly words: string;
  isIn(played: PlayedGame): boolean;
}

/** The reasons for an end that a game's moves or its bare result tell. */
const PLAIN_REASONS = ['no-moves', 'win-condition', 'recorded'];

const DETAILS = {
  moves: { words: 'the moves', isIn: ({ game }) => game.ply > 0 },
  turn: { words: 'whose turn it is', isIn: ({ game }) => game.turn !== null },
  result: { words: 'the result', isIn: ({ game: { result } }) => result !== null && result.outcome !== 'void' },
  names: { words: 'the names', isIn: ({ players }) => Object.keys(players).length > 0 },
  ratings: { words: 'the ratings', isIn: ({ game }) => Object.keys(game.setup.source?.ratings ?? {}).length > 0 },
  date: { words: 'the date', isIn: ({ playedOn }) => playedOn !== null },
  site: { words: 'the site', isIn: ({ game }) => !!game.setup.source?.site },
  tournament: { words: 'the tournament', isIn: ({ game }) => !!game.setup.source?.tournament },
  clocks: { words: 'the clocks', isIn: ({ game }) => game.clock !== null },
  voided: { words: 'that it is void', isIn: ({ game }) => game.voided },
} satisfies Record<string, Detail>;

/** Something that a game may have, and a format may leave out. */
export type GameDetail = keyof typeof DETAILS;

export const GAME_DETAILS = Object.keys(DETAILS) as GameDetail[];

/** What this game has and the writer's file would not. Each finishes "leaves out ...". */
export function lossesOf(played: PlayedGame, writer: Writer): string[] {
  const { result, setup } = played.game;
  const lost = GAME_DETAILS.filter((detail) => !writer.keeps.includes(detail) && DETAILS[detail].isIn(played));
  const losesReason = result !== null && !PLAIN_REASONS.includes(result.reason) && !writer.keepsReason(result.reason);
  return [
    ...lost.map((detail) => DETAILS[detail].words),
    ...(losesReason ? ['why it ended'] : []),
    ...(writer.otherLosses?.(played) ?? []),
    // No format has these.
    ...(setup.resumes ? ['any moves before the fork'] : []),
    ...(!setup.source && played.game.ply > 0 ? ['when each move was made'] : []),
  ];
}
