// `outflank/board-game`. Every name here is a promise to users; the rest of the project imports from `index.ts`.

// Writing a game
export { Grid, type Direction } from '@outflank/coordinates';
export { many, one, type Many } from '@outflank/rules';
export { boardGame, HOLE, type BoardGameType, type Change, type Piece, type Position } from './index';
export type { AfterMove, BoardGame, BoardGameSpec, GameClause, MoveOutcome, Start, Stuck, Verdict } from './index';

// Writing a module for one
export { beforeEffects, modulesFor } from './index';
export type { Action, Effect, Ending, Preference, SharedSlots, Trigger } from './index';
