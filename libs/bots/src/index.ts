// Asking. Requests and answers are plain JSON, so they can cross to a worker thread.
export { askBot, chooseMove, type Asking, type ChosenMove, type MoveRequest } from './choose-move';
export { historyOf, type History } from './history';
export { review, type Review, type ReviewRequest } from './review';
export { botPlaying, botsFor, findBot, strongestBot, type BotName } from './roster';
export { BUDGETS } from './work';

// Playtests
export { playtest, summarize, type PlaytestResult } from './playtest/playtest';
export { MOST_PLAYTEST_GAMES, playGames, type PlaytestRequest } from './playtest/self-play';
export { wilson, type Distribution, type Interval } from './playtest/statistics';
export { mergeTallies, type SampleGame, type TalliedGame, type Tally } from './playtest/tally';
export type { Advantage } from './playtest/verdict';

// Writing a game type's own bots
export { mcts } from './mcts';
export { Stepper, type Step } from './steps';
export { Work } from './work';
export { allowanceMs } from './allowance';
