export { boardGame, modulesFor, type BoardGameType } from './board-game';
export { beforeEffects } from './contracts';
export { HOLE, Position, type Change, type Piece } from './position';
export type { Action, AfterMove, BoardGame, Effect, Ending, Preference, SharedSlots, Stuck, Trigger } from './shape';
export type { BoardGameSpec, GameClause, MoveOutcome, Start, Verdict } from './spec';
export { standInGameType } from './stand-in';
