import type { BotName, PlaytestResult } from '@outflank/bots';
import type { Variant } from '@outflank/rules';

/** All that decides a playtest's result, fixed when it is asked for. */
export interface PlaytestPlan {
  readonly variant: Variant;
  /** Null for a definition that is not published. */
  readonly revision: number | null;
  readonly games: number;
  /** The bot that plays. Under some rules it replaces the one that was asked for. */
  readonly bot: BotName;
  readonly seed: number;
  readonly budget: number;
}

/** Consecutive games of a playtest. */
export interface PlaytestChunk {
  readonly games: number;
  /** Their tally as JSON. It stays text, so that the main thread never has to parse or copy its structure. */
  readonly tally: string;
}

export interface PlaytestReport extends PlaytestResult {
  readonly variant: { readonly name: string | null; readonly revision: number | null; readonly hash: string };
}

export interface PlaytestRun {
  /** The playtest's first games, if they have been played already. */
  readonly savedChunks?: readonly PlaytestChunk[];
  readonly signal?: AbortSignal;
  /** Called for each new chunk in order, with how many games have now been played. */
  readonly onChunk?: (chunk: PlaytestChunk, played: number) => Promise<void> | void;
}

/** Plays off the main thread. A module's fault is thrown as Refused. */
export interface Playtester {
  plan(variant: Variant, revision: number | null, options: PlaytestOptions): PlaytestPlan;
  play(plan: PlaytestPlan, run?: PlaytestRun): Promise<PlaytestReport>;
}

export interface PlaytestOptions {
  readonly games?: number | undefined;
  readonly bot?: string | undefined;
  readonly seed?: number | undefined;
}

export const PLAYTESTER = Symbol('playtester');
