export { OutflankClient } from './client';
export type { ClientOptions } from './connection';
export { OutflankError } from './error';
export { GameHistory, type HistoryStep } from './history';
export { moveOf, type EventLike, type Move } from './moves';
export { capitalised, describeOutcome, resultAsStored, resultClause, resultHeadline } from './result-words';
export { isEvent } from './types';
export type { CommandResult, GameEvent, GameState, GameSummary, KnownEvent, LogEvent } from './types';
export type { Position, QueryOf, Schemas, Variant } from './types';
