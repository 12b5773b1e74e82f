import { randomInt } from 'node:crypto';
import type { Database } from '@outflank/database';
import { MAX_SEED } from '@outflank/games';
import { composeRules, quote, Refused, type Catalogue, type Variant } from '@outflank/rules';
import { revisionOf, type Variants } from '@outflank/variants';

export interface BacktestOptions {
  /** The variant whose games are replayed. */
  readonly on: string;
  /** Only the games of this revision of it. */
  readonly revision?: number | undefined;
  /** At most this many games, drawn at random. */
  readonly sample?: number | undefined;
  /** Fixes which games a sample has. */
  readonly seed?: number | undefined;
}

/** All that decides a backtest's result, fixed when it is asked for. */
export interface BacktestPlan {
  readonly draft: Variant;
  /** Null for a definition that is not published. */
  readonly draftRevision: number | null;
  readonly on: { readonly name: string; readonly revision: number | null };
  readonly sample: { readonly games: number; readonly seed: number } | null;
  /** The log's last sequence. Later events are not looked at. */
  readonly asOf: number;
}

interface Sources {
  readonly database: Database;
  readonly catalogue: Catalogue;
  readonly variants: Variants;
}

/** Throws Refused: `not-found`, `other-game-type` or `rules-unavailable`. */
export async function planBacktest(
  { database, catalogue, variants }: Sources,
  { definition, resolved, hash, options, optionVersions, revision: draftRevision }: Variant & { revision?: number },
  { on, revision, sample, seed = randomInt(MAX_SEED + 1) }: BacktestOptions,
): Promise<BacktestPlan> {
  const history = await variants.get(on);
  const revisions = revision === undefined ? history.revisions : [revisionOf(history, revision)];
  if (!revisions.some((each) => each.resolved.gameType === resolved.gameType)) {
    const { gameType } = revisionOf(history, revision).resolved;
    const detail = `The draft is a variant of ${quote(resolved.gameType)}, but the games of ${quote(on)} are of ${quote(gameType)}. Choose a variant of the same game.`;
    throw new Refused({ code: 'other-game-type', detail });
  }
  composeRules(catalogue, resolved, hash);
  const { rows } = await database.pool.query<{ head: string }>('SELECT max(sequence) AS head FROM events');
  return {
    draft: { definition, resolved, hash, options, optionVersions },
    draftRevision: draftRevision ?? null,
    on: { name: on, revision: revision ?? null },
    sample: sample === undefined ? null : { games: sample, seed },
    asOf: Number(rows[0]?.head),
  };
}
