// `outflank/santorini`. Every name here is a promise to users; the rest of the project imports from `index.ts`.
export * from './card-kit';
export { santorini, santoriniModule, type Position, type Slots } from './index';
export { heightRows, LARGEST_SIDE, seatAfter, SEATS, SMALLEST_SIDE, TEAMS, WORKERS_EACH } from './index';
export { GOD, NOT_FOR_FOUR, NOT_FOR_THREE, USUAL_BOARD_ONLY } from './index';
export type { Card, CardUpdate, Effect, GodSpec, Players, WrittenBoard } from './index';
