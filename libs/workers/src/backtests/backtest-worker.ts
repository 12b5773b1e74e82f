// Runs on a worker thread that serves one backtest.
import { Backtest, emptyTally, type BacktestTally, type LoggedGame } from '@outflank/bots';
import type { Variant } from '@outflank/rules';
import type { TaskContext } from '../pool/task';

let backtest: Backtest | undefined;

/** The draft is sent once, since its rules can be large. Gives the tally of no games. */
export function begin(draft: Variant, { catalogue }: TaskContext): BacktestTally {
  backtest = new Backtest(catalogue, draft);
  return emptyTally(backtest.rules.seats, backtest.rules.slots.teams);
}

export function replay(input: { games: string; tally: BacktestTally }, { heartbeat }: TaskContext): BacktestTally {
  if (!backtest) throw new Error('The thread has not been given its draft.');
  for (const game of JSON.parse(input.games) as LoggedGame[]) {
    backtest.replay(game, input.tally);
    heartbeat();
  }
  return input.tally;
}
