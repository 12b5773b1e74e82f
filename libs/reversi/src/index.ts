export { reversi } from './reversi';

// The board
export { COLOURS, discOf, DISCS, EMPTY, HOLE, isDisc } from './board/cell';
export { ALL_DIRECTIONS, type Neighbour } from './board/geometry';
export { Position } from './board/position';
export { parsePosition, parseRows } from './board/position-text';
export { centreOf, isCorner, isEdge, parseSquare, squareAt, type Size, type Square } from './board/square';
export { parseObf, type ObfFault, type ObfPosition } from './obf';
export { solve, type Solution } from './bots/solve';
export { makeTranscript, parseTranscript } from './transcript';

// Writing a module
export { bestScoreWins, samePoints, scoreParts } from './contracts/end';
export { flippedIn, turnsExactly } from './contracts/lines';
export { aboutPlacement, aboutSeat } from './expressions';
export { offBoard, squareName, squareNames } from './parameters';
export { startingBoardIs } from './contracts/start';
export { afterEffects, boardAtStart, boardBeforeEffects } from './contracts/effects';
export { flipsOf, linesOf } from './flips';
export { historyOf } from './history';
export { canPlace, hasMove, legalMoves } from './moves';
export { reversiModule, turnOf, type Reversi } from './shape';
export type { Action, Effect, Ending, Placement, Ply, Slots, Trigger, Turn } from './slots';
