export { boardGame } from './board-game';
export { HOLE, Position, type Change, type Piece } from './position';
export type { AfterMove, BoardGame, BoardGameSpec, GameClause, MoveOutcome, Start, Verdict } from './spec';
export { standInGameType } from './stand-in';
