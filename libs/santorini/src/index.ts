export { santorini } from './santorini';

// Writing a card or another module
export * from './card-kit';
export { santoriniModule, type Position } from './shape';
export type { WrittenBoard } from './board/board';
export { LARGEST_SIDE, SMALLEST_SIDE } from './board/space';
export { WORKERS_EACH } from './flow/set-up';
export type { GodSpec } from './god';
export type { Card, CardUpdate } from './power';
export { seatAfter, SEATS, TEAMS, type Players } from './seats';
export { heightRows } from './board/height-rows';
export type { Slots } from './slots';
export { GOD, NOT_FOR_FOUR, NOT_FOR_THREE, USUAL_BOARD_ONLY } from './tags';
export type { Effect } from './turn/effect';
