export { boardGame, modulesFor, type BoardGameType } from './board-game';
export { beforeEffects } from './contracts';
export { HOLE, Position, type Change, type Piece } from './position';
export type { Action, Effect, Ending, Preference, SharedSlots, Stuck, Trigger } from './slots';
export type { AfterMove, BoardGame, BoardGameSpec, GameClause, MoveOutcome, Start, Verdict } from './spec';
export { standInGameType } from './stand-in';
