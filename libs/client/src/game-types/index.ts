import { reversiMoveIn } from './reversi';

/** One for each game type whose events do not give the move in a `move` field. */
export const MOVE_READERS = [reversiMoveIn];
