import { isRecord, type Schemas } from '@outflank/client';
import { skinOf } from '../../boards/skins';
import type { Example } from '../examples/examples';
import { subjectOf, type TrialRules } from '../results/trial-rules';

/** A game on the trial board. The moves after `ply` have been undone, or are yet to be shown. */
export interface TrialGame {
  readonly seed: number;
  readonly moves: readonly string[];
  readonly ply: number;
  /** A move that was pressed after those up to `ply`, though it is not legal. */
  readonly tried?: string | undefined;
  readonly start?: Schemas['TrialStartDto'] | undefined;
  /** The example that it was opened from, until its moves are changed. */
  readonly example?: Pick<Example, 'rule' | 'index'> | undefined;
  /** Set where it is under other rules than the page's, as a game from an earlier playtest is. */
  readonly rules?: TrialRules | undefined;
}

/** A game that another tab asks to see. */
export type ShownGame = TrialRules & Pick<TrialGame, 'seed' | 'moves' | 'ply'>;

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

export const newGame = (): TrialGame => ({ seed: newSeed(), moves: [], ply: 0 });

export function requestFor(game: TrialGame, rules: TrialRules): Schemas['TrialGameDto'] & { moves: string[] } {
  const { seed, moves, ply, tried, start } = game;
  const played = [...moves.slice(0, ply), ...(tried === undefined ? [] : [tried])];
  return { ...subjectOf(game.rules ?? rules), seed, moves: played, ...(start && { start }) };
}

export const atPly = (game: TrialGame, ply: number): TrialGame => ({ ...game, ply, tried: undefined });

/** `played` are the moves that led to the board on show. A move that was to come next keeps those after it. */
export function withMoves(game: TrialGame, played: readonly string[], more: readonly string[]): TrialGame {
  const moves = [...played, ...more];
  const isRedo = moves.every((move, index) => move === game.moves[index]);
  return atPly(isRedo ? game : { ...game, moves, example: undefined }, moves.length);
}

export function gameOfExample({ rule, index, written }: Example, gameType: string | undefined): TrialGame {
  const { seed, from } = written;
  const moves = Array.isArray(written.moves) ? written.moves.map(String) : [];
  // A card's example always starts from a position, if only the default one.
  const hasStart = isRecord(from) || skinOf(gameType ?? '').cards !== undefined;
  return {
    seed: typeof seed === 'number' ? seed : 0,
    moves,
    ply: moves.length,
    start: hasStart ? { rule, ...(isRecord(from) && { from }) } : undefined,
    example: { rule, index },
  };
}
