export { santorini } from './santorini';

// Writing a card or another module
export * from './card-kit';
export { santoriniModule, type Position } from './shape';
export type { Slots } from './slots';
