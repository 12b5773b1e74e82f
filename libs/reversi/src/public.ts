// `outflank/reversi`. Every name here is a promise to users; the rest of the project imports from `index.ts`.
export { reversi, reversiModule, type Reversi, type Slots, type Turn } from './index';

// The board
export { ALL_DIRECTIONS, COLOURS, discOf, DISCS, EMPTY, HOLE, isDisc, parseRows, Position } from './index';
export { centreOf, gridOf, isCorner, isEdge, MAX_SIDE, parseSquare, squareAt, toSquare } from './index';
export { describeSize, isMissingOn, layoutOf, outsideMessage, SIZE_SLOTS } from './index';
export { distanceOn } from '@outflank/coordinates';
export type { Cell, Direction, Neighbour, Size, Square, SquareCell } from './index';

// The start
export { crosswise, inCentre, laidOut, type StartingPoint, unseatedDiscs } from './index';
export { layoutFor, middleIs, shutOutSeats, startForEachSeat, tooSmallToStart } from './index';

// Moves
export { allowedMoves, capturingMoves, flipsOf, hasMove, isAllowed, isPermitted, legalMoves, turnOf } from './index';
export { opposingDiscs } from './index';
export { makeTranscript, parseTranscript, playCaptures, squareNamesIn } from './index';

// Actions, effects and endings
export { afterEffects, boardAtStart, boardBeforeEffects, canPlace, hasEffects, historyOf, linesOf } from './index';
export type { Action, ActionMove, Effect, Ending, History, Placement, Ply, Preference, Score, Trigger } from './index';

// Parameters, expressions and clauses
export { aboutPlacement, aboutSeat, boardRows, offBoard, points, squareName, squareNames, tooCostly } from './index';
export { bestScoreWins, flippedIn, samePoints, scoreParts, startingBoardIs, turnsExactly } from './index';
export { centreFault, centreIs, legalMovesAdvice, onlyInCentre, phrasesFor } from './index';
