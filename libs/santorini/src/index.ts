export { santorini } from './santorini';

// Writing a card or another module
export * from './card-kit';
export { santoriniModule, type Position } from './shape';
export type { WrittenBoard } from './board/board';
export { WORKERS_EACH } from './flow/set-up';
export type { GodSpec } from './god';
export type { Card, CardUpdate } from './power';
export { SEATS, type Players } from './seats';
export type { Slots } from './slots';
export { GOD } from './tags';
export type { Effect } from './turn/effect';
