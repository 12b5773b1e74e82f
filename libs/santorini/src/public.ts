// `outflank/santorini`. Every name here is a promise to users; the rest of the project imports from `index.ts`.
export * from './card-kit';
export { santorini, santoriniModule, type Position, type Slots } from './index';
export { GOD, SEATS, WORKERS_EACH } from './index';
export type { Card, CardUpdate, Effect, GodSpec, Players, WrittenBoard } from './index';
