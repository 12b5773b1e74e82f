// `outflank/rules`. Every name here is a promise to users; the rest of the project imports from `index.ts`.

// Writing a module
export { absentSeat, Chance, hashOf, isEvent, Language, quote, sameJson, seatsAfter, z } from './index';
export type { Memory, ModuleClause, Objection, Outcome, Passed, RuleModule, Self, Situation, Started } from './index';

// Playing a game in memory, as `outflank/bots` needs
export { builtInVariants, Catalogue, ENGINE, evolve, Match, resolveVariant } from './index';
