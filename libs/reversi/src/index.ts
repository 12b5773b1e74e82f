export { reversi } from './reversi';

// The board
export { COLOURS, discOf, DISCS, EMPTY, HOLE, isDisc, type Cell } from './board/cell';
export { ALL_DIRECTIONS, isMissingOn, type Direction, type Neighbour } from './board/geometry';
export { gridOf, isCorner, isEdge } from './board/grid';
export { crosswise, inCentre, layoutFor, type SquareCell } from './board/layouts';
export { Position } from './board/position';
export { parsePosition, parseRows } from './board/position-text';
export { centreOf, layoutOf, MAX_SIDE, parseSquare, squareAt, toSquare } from './board/square';
export type { Size, Square } from './board/square';
export { holdsBoards } from './positions/find-boards';
export { lastPositionOf, lastPositionsIn, NO_SIDE, type LastPosition } from './positions/last-positions';
export type { PositionNote } from './positions/read-positions';
export { takeSide } from './positions/side';
export { fitsBitboards, slotsOf } from './bots/plain';
export { houseRulesOf } from './house-rules';
export { solve, type Solution } from './bots/solve';
export { makeTranscript, parseTranscript, playCaptures, squareNamesIn } from './transcript';

// Writing a module
export { bestScoreWins, samePoints, scoreParts } from './contracts/end';
export { flippedIn, turnsExactly } from './contracts/lines';
export { aboutPlacement, aboutSeat, tooCostly } from './expressions';
export { boardRows, offBoard, points, squareName, squareNames } from './parameters';
export { centreFault, centreIs, middleIs, onlyInCentre, startingBoardIs } from './contracts/start';
export { legalMovesAdvice } from './contracts/advice';
export { afterEffects, boardAtStart, boardBeforeEffects } from './contracts/effects';
export { flipsOf, linesOf } from './flips';
export { opposingDiscs } from './opposing-discs';
export { historyOf } from './history';
export type { ActionMove } from './action-move';
export { allowedMoves, canPlace, hasMove, legalMoves } from './moves';
export { capturingMoves, isAllowed, isPermitted } from './placements';
export { laidOut, outsideMessage } from './set-up';
export { shutOutSeats, startForEachSeat, tooSmallToStart } from './more-seats';
export { describeSize } from './pluralize';
export { unseatedDiscs } from './unseated-discs';
export { isDataRule, reversiModule, turnOf, type Reversi } from './shape';
export { hasEffects, SIZE_SLOTS, type Score, type Slots, type StartingPoint, type Turn } from './slots';
export type { Action, Effect, Ending, History, Placement, Ply, Preference, Trigger } from './slots';
export { phrasesFor } from './expression-words';
