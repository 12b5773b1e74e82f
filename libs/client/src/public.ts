// `outflank/client`. Every name here is a promise to users; the rest of the project imports from `index.ts`.
export { GameHistory, isEvent, OutflankClient, OutflankError, type KnownEvent, type Schemas } from './index';
