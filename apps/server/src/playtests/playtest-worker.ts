// Runs on a worker thread, with its own copy of the game types and the plugins.
import { botPlaying, mergeTallies, playGames, summarize, type PlaytestResult, type Tally } from '@outflank/bots';
import { composeRules, Refused } from '@outflank/rules';
import type { Chunk, PlaytestPlan } from '@outflank/variants';
import type { PluginFile } from '@outflank/catalogue';
import { loadOnThread, threadCatalogue } from '../plugins/thread-catalogue';
import { answerOf, type Answer } from '../threads/answer';
import { giveWay } from '../threads/give-way';

export interface BeginTask {
  readonly plugins: readonly PluginFile[];
  readonly plan: PlaytestPlan;
  readonly niceness: number;
  /** Shared memory, in which the thread counts up for as long as its games get anywhere. */
  readonly pulse: Int32Array;
}

export interface Range {
  readonly from: number;
  readonly games: number;
}

let begun: BeginTask | undefined;

export async function begin(task: BeginTask): Promise<Answer<null>> {
  await loadOnThread(task.plugins);
  giveWay(task.niceness);
  begun = task;
  return answerOf(() => {
    const { variant, bot: planned } = task.plan;
    const bot = botPlaying(composeRules(threadCatalogue(), variant.resolved), planned.id);
    if (bot.id === planned.id && bot.version === planned.version) return null;
    const detail = `This playtest is for version ${planned.version} of ${planned.id}, but the node that took it up plays version ${bot.version} of ${bot.id}. Start it again.`;
    throw new Refused({ code: 'bot-changed', detail });
  });
}

export function play({ from, games }: Range): Answer<Chunk> {
  if (!begun) throw new Error('The thread has not been given its playtest.');
  const { plan, pulse } = begun;
  const beat = (): false => {
    Atomics.add(pulse, 0, 1);
    return false;
  };
  return answerOf(() => {
    const tally = playGames(threadCatalogue(), { ...plan, bot: plan.bot.id, from, games }, beat);
    return { games, tally: JSON.stringify(tally) };
  });
}

export function sumUp(chunks: readonly Chunk[]): Answer<PlaytestResult> {
  const [first, ...more] = chunks.map(({ tally }) => JSON.parse(tally) as Tally);
  if (!first) throw new Error('A playtest has at least one game.');
  return { value: summarize(mergeTallies(first, ...more)) };
}
