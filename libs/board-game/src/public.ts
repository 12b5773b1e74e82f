// `outflank/board-game`. Every name here is a promise to users; the rest of the project imports from `index.ts`.
export { Grid, type Direction } from '@outflank/coordinates';
export { many, one, type Many } from '@outflank/rules';
export { boardGame, HOLE, type Change, type Piece, type Position } from './index';
export type { AfterMove, BoardGame, BoardGameSpec, GameClause, MoveOutcome, Start, Verdict } from './index';
