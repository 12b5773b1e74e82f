// `outflank/rules`. Every name here is a promise to users; the rest of the project imports from `index.ts`.

// Writing a module
export { absentSeat, Chance, findEvent, hashOf, isEvent, isScored, keysIn, Language, quote, sameJson } from './index';
export { scoreOfSide, seatsAfter, suggest, teamOf, turnFieldsOf, z } from './index';
export type { AmendmentsOf } from './index';
export type { Amendment, Json, Memory, ModuleClause, ModuleSpec, Objection, RuleModule, Self, Warning } from './index';

// Telling the players
export { asSentence, capitalised, listInWords, squaresInWords, titleOf } from './index';

// What clauses are given
export type { Attempt, Ended, FinishedGame, Outcome, Passed, Played, Situation, Started, StateAfter } from './index';
export type { EventOf, GameEvent, Result, Seat, ShownValue } from './index';

// Playing a game in memory, as `outflank/bots` needs
export { builtInVariants, Catalogue, ENGINE, evolve, Match, resolveVariant } from './index';
