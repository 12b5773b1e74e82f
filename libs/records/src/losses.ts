import type { Writer } from './format';
import { DETAILS, GAME_DETAILS } from './game-details';
import type { PlayedGame } from './played-game';

/** The reasons for an end that a game's moves or its bare result tell. */
const PLAIN_REASONS = ['no-moves', 'win-condition', 'recorded'];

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
