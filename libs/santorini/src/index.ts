export { santorini } from './santorini';

// Writing a card or another module
export * from './card-kit';
export type { Move } from './move';
export { santoriniModule, type Position } from './shape';
export type { Slots } from './slots';
export type { Stage } from './stage';
