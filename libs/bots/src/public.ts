// `outflank/bots`. Every name here is a promise to users; the rest of the project imports from `index.ts`.
export { askBot, BUDGETS, chooseMove, historyOf, mcts, review } from './index';
export { mergeTallies, playGames, playtest, summarize } from './index';
