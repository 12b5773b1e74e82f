// Runs on a worker thread that serves one playtest.
import {
  resolveBot,
  mergeTallies,
  playGames,
  summarize,
  type PlaytestResult,
  type PlaytestTally,
} from '@outflank/bots';
import { composeRules, Refused } from '@outflank/rules';
import type { PlaytestChunk, PlaytestPlan } from '@outflank/variants';
import type { TaskContext } from '../pool/task';

interface GameRange {
  readonly from: number;
  readonly games: number;
}

let plan: PlaytestPlan | undefined;

/** The plan is sent once, since its rules can be large. */
export function begin(given: PlaytestPlan, { catalogue }: TaskContext): void {
  plan = given;
  const { variant, bot: planned } = plan;
  const bot = resolveBot(composeRules(catalogue, variant.resolved), planned.id);
  if (bot.id === planned.id && bot.version === planned.version) return;
  const detail = `This playtest is for version ${planned.version} of ${planned.id}, but the node that took it up plays version ${bot.version} of ${bot.id}. Start it again.`;
  throw new Refused({ code: 'bot-changed', detail });
}

export function play({ from, games }: GameRange, { catalogue, heartbeat }: TaskContext): PlaytestChunk {
  if (!plan) throw new Error('The thread has not been given its playtest.');
  // It is called throughout each search, so it also serves to report progress.
  const shouldStop = (): false => {
    heartbeat();
    return false;
  };
  const tally = playGames(catalogue, { ...plan, bot: plan.bot.id, from, games }, shouldStop);
  return { games, tally: JSON.stringify(tally) };
}

export function sumUp(chunks: readonly PlaytestChunk[]): PlaytestResult {
  const [first, ...more] = chunks.map(({ tally }) => JSON.parse(tally) as PlaytestTally);
  if (!first) throw new Error('A playtest has at least one game.');
  return summarize(mergeTallies(first, ...more));
}
