// `outflank/reversi`. Every name here is a promise to users; the rest of the project imports from `index.ts`.
export { reversi, reversiModule, type Reversi, type Slots, type Turn } from './index';

// The board
export { ALL_DIRECTIONS, COLOURS, discOf, DISCS, EMPTY, HOLE, isDisc, parseRows, Position } from './index';
export { centreOf, isCorner, isEdge, parseSquare, squareAt, type Neighbour, type Size, type Square } from './index';

// Moves
export { flipsOf, hasMove, legalMoves, makeTranscript, parseTranscript, turnOf } from './index';

// Actions, effects and endings
export { afterEffects, boardAtStart, boardBeforeEffects, canPlace, historyOf, linesOf } from './index';
export type { Action, Effect, Ending, Placement, Ply, Trigger } from './index';

// Parameters, expressions and clauses
export { aboutPlacement, aboutSeat, offBoard, squareName, squareNames } from './index';
export { bestScoreWins, flippedIn, samePoints, scoreParts, startingBoardIs, turnsExactly } from './index';
