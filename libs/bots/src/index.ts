// Moves and reviews. Requests and answers are plain JSON, so they can be sent to a worker thread.
export { askBot, chooseMove, type ChosenMove, type MoveRequest } from './choose-move';
export { historyOf, replay, type SerializedGame } from './history';
export { rehearse } from './rehearse';
export { review, type Review, type ReviewRequest } from './review';
export { resolveBot, botsFor, findBot, strongestBot, type BotName } from './find-bot';
export { BUDGETS } from './budget';
export { allowanceMs, turnAllowanceMs } from './allowance';

// Playtests
export { playtest, summarize, type PlaytestResult } from './playtest/playtest';
export { MAX_PLAYTEST_GAMES, playGames } from './playtest/self-play';
export { wilson, type Distribution, type Interval } from './playtest/statistics';
export { mergeTallies, type SampleGame, type PlaytestTally } from './playtest/tally';
export type { Advantage } from './playtest/verdict';

// Backtests
export { Backtest } from './backtest/backtest';
export type { LoggedGame } from './backtest/recorded-game';
export { summarizeBacktest } from './backtest/result';
export type { BacktestResult, PlyCount, RuleRefusals, WinShares } from './backtest/result';
export { emptyTally, SAMPLE_KINDS, type BacktestSample, type BacktestTally, type Ending } from './backtest/tally';

// Writing a game type's own bots
export { mcts } from './mcts';
export { Simulator, type SearchMove } from './simulator';
export { MIN_MOVES_TRIED, WorkCounter } from './budget';
